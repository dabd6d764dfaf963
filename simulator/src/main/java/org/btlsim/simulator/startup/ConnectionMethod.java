package org.btlsim.simulator.startup;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.memory.ReceiveQueue;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.text.Labelled;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Spelling;

/** openib's ways of connecting two ports (its CPCs), in the order in which it prefers them. */
public enum ConnectionMethod implements Labelled {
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

    /** The list, if it names a method that some builds lack. Even to exclude that one is then an error. */
    public static Optional<Setting> doubt(Configuration settings) {
        return list(settings).filter(list -> named(settings).contains(RDMACM.label()));
    }

    /** A name that the release lacks turns openib off, as does excluding them all. */
    static Optional<OpenibFault> fault(Configuration settings) {
        Release release = settings.release();
        List<String> known = in(release).stream().map(ConnectionMethod::label).toList();
        List<String> named = named(settings);
        Setting list = list(settings).orElse(null);
        String unknown =
                named.stream().filter(name -> !known.contains(name)).findFirst().orElse(null);
        if (list == null || (unknown == null && !(list.name().equals(EXCLUDE) && named.containsAll(known)))) {
            return Optional.empty();
        }
        String why = unknown == null
                ? " leaves no way to connect"
                : " names " + Spelling.quote(unknown) + ", and Open MPI " + release + " has only " + Listing.and(known);
        Fix cure =
                Fix.Settings.of(INCLUDE, usual(release, list.name().equals(INCLUDE) && named.contains(RDMACM.label())));
        return Optional.of(new OpenibFault(RuleId.BTL_TURNED_OFF, list, list.name() + why, cure, false));
    }

    /** A list for {@link #INCLUDE}. Some builds, Debian's among them, lack rdmacm and refuse a list that names it. */
    public static String usual(Release release, boolean withRdmacm) {
        return (release.has(StripingTrait.VERBS_HAS_OOB) ? OOB : UDCM).label()
                + (withRdmacm ? "," + RDMACM.label() : "");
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
            case XOOB -> infiniBand && firstQueue.isXrc();
            case OOB -> infiniBand && !firstQueue.isXrc();
            case UDCM -> infiniBand;
            case IBCM -> infiniBand && firstQueue instanceof ReceiveQueue.PerPeer;
            case RDMACM -> firstQueue instanceof ReceiveQueue.PerPeer;
        };
    }
}
