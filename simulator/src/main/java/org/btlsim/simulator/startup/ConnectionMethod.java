package org.btlsim.simulator.startup;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.memory.ReceiveQueue;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Spelling;

/** openib's ways of connecting two ports (its CPCs), in the order in which it prefers them. */
public enum ConnectionMethod {
    XOOB,
    OOB,
    UDCM,
    IBCM,
    RDMACM;

    public static final String INCLUDE = "btl_openib_cpc_include";
    public static final String EXCLUDE = "btl_openib_cpc_exclude";

    /** The one that a port takes; empty if none can serve it. Each is taken to be built. */
    public static Optional<ConnectionMethod> of(LinkLayer layer, ReceiveQueue firstQueue, Configuration settings) {
        List<String> named = named(settings);
        boolean includes =
                list(settings).filter(setting -> setting.name().equals(INCLUDE)).isPresent();
        return in(settings.release()).stream()
                .filter(method -> named.contains(method.label()) == includes && method.serves(layer, firstQueue))
                .findFirst();
    }

    /** The list in force: one that includes beats one that excludes. */
    public static Optional<Setting> list(Configuration settings) {
        return Stream.of(INCLUDE, EXCLUDE)
                .flatMap(name -> settings.winner(name).stream())
                .filter(setting -> !setting.text().isEmpty())
                .findFirst();
    }

    /** A name that the release lacks turns openib off. */
    static Optional<OpenibFault> fault(Configuration settings) {
        List<String> known =
                in(settings.release()).stream().map(ConnectionMethod::label).toList();
        return named(settings).stream()
                .filter(name -> !known.contains(name))
                .findFirst()
                .map(name -> {
                    Setting list = list(settings).orElseThrow();
                    return new OpenibFault(
                            RuleId.BTL_TURNED_OFF,
                            list,
                            list.name() + " names " + Spelling.quote(name) + ", and Open MPI " + settings.release()
                                    + " has only " + Listing.and(known),
                            Fix.Settings.of(INCLUDE, everyUsual(settings.release())),
                            false);
                });
    }

    /** A list for {@link #INCLUDE} that serves every port, and names nothing that a usual build lacks. */
    public static String everyUsual(Release release) {
        return (release.has(StripingTrait.VERBS_HAS_OOB) ? OOB : UDCM).label() + "," + RDMACM.label();
    }

    private static List<String> named(Configuration settings) {
        return ComponentList.items(list(settings).map(Setting::text).orElse(""));
    }

    private static List<ConnectionMethod> in(Release release) {
        if (!release.has(StripingTrait.VERBS_HAS_OOB)) {
            return List.of(UDCM, RDMACM);
        }
        return release.has(StripingTrait.VERBS_HAS_IBCM)
                ? List.of(XOOB, OOB, IBCM, RDMACM)
                : List.of(XOOB, OOB, RDMACM);
    }

    private boolean serves(LinkLayer layer, ReceiveQueue firstQueue) {
        boolean infiniBand = layer == LinkLayer.INFINIBAND;
        return switch (this) {
            case XOOB -> infiniBand && ReceiveQueues.isXrc(firstQueue);
            case OOB -> infiniBand && !ReceiveQueues.isXrc(firstQueue);
            case UDCM -> infiniBand;
            case IBCM -> infiniBand && firstQueue instanceof ReceiveQueue.PerPeer;
            case RDMACM -> firstQueue instanceof ReceiveQueue.PerPeer;
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
