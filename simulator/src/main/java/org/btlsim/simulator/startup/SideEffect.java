package org.btlsim.simulator.startup;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.StripingTrait;

/**
 * A setting that Open MPI takes, but that does more or other than its name says.
 *
 * @param text whole sentences
 * @param cure the settings that say plainly what was probably meant
 */
public record SideEffect(Setting setting, String text, Fix.Settings cure) {
    /** The default eager and rendezvous limit of mx under {@code register_unexp}. */
    public static final int UNEXPECTED_BYTES = 1024;

    /** Those that a job with these BTLs meets. */
    public static List<SideEffect> in(Configuration settings, Stream<Btl> btls) {
        Stream<Optional<SideEffect>> ofBtls = btls.flatMap(btl -> Stream.of(
                lowersEagerLimit(btl, settings),
                oldName(btl, "min_rdma_size", "rdma_pipeline_send_length", settings),
                oldName(btl, "max_rdma_size", "rdma_pipeline_frag_size", settings),
                getMeansPut(btl, settings),
                cutsFirstFragment(btl, settings)));
        return Stream.concat(ofBtls, Stream.of(pinnedAboveOne(settings)))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<SideEffect> lowersEagerLimit(Btl btl, Configuration settings) {
        String name = parameter(btl, "register_unexp");
        return settings.winner(name)
                .filter(setting -> settings.isTrue(name)
                        && settings.number(parameter(btl, "eager_limit")).isEmpty())
                .map(setting -> new SideEffect(
                        setting,
                        name + " also lowers the eager limit from " + btl.eagerLimit() + " to " + UNEXPECTED_BYTES
                                + " bytes. Each message between the two then waits for a round trip.",
                        Fix.Settings.of(name, "0")));
    }

    private static Optional<SideEffect> oldName(Btl btl, String oldSuffix, String suffix, Configuration settings) {
        String old = parameter(btl, oldSuffix);
        String name = parameter(btl, suffix);
        long value = settings.number(old).orElse(0);
        boolean applies = value > 0
                && settings.release().has(StripingTrait.PIPELINE_PARAMETERS_NEED_PUT)
                && BtlFlag.PUT.isIn(flags(btl, settings))
                && settings.number(name).isEmpty();
        return settings.winner(old)
                .filter(setting -> applies)
                .map(setting -> new SideEffect(
                        setting,
                        old + " is an old name that still sets " + name + ", which changes how a pipeline is cut.",
                        new Fix.Settings(new TreeMap<>(Map.of(old, "0", name, Long.toString(value))))));
    }

    private static Optional<SideEffect> getMeansPut(Btl btl, Configuration settings) {
        long flags = flags(btl, settings);
        boolean applies = settings.release().has(StripingTrait.TRUSTS_RDMA_FLAGS)
                && BtlFlag.GET.isIn(flags)
                && !BtlFlag.PUT.isIn(flags)
                && BtlFlag.PUT.isIn(btl.flags())
                && !BtlFlag.GET.isIn(btl.flags())
                && !btl.kind().hasUnflaggedGet();
        return settings.winner(parameter(btl, "flags"))
                .filter(setting -> applies)
                .map(setting -> new SideEffect(
                        setting,
                        setting.name() + " asks for gets and no puts, but " + btl.name()
                                + " cannot get. Its rails stay in the RDMA list, and take puts all the same.",
                        Fix.Settings.of(setting.name(), Long.toString(btl.flags()))));
    }

    private static Optional<SideEffect> cutsFirstFragment(Btl btl, Configuration settings) {
        if (!btl.kind().hasReceiveQueues()) {
            return Optional.empty();
        }
        return settings.winner(ReceiveQueues.MAX_SEND_SIZE)
                .filter(setting -> ReceiveQueues.maxSendSize(settings) < ReceiveQueues.eagerLimit(settings)
                        && OpenibFault.in(settings).isEmpty())
                .map(setting -> new SideEffect(
                        setting,
                        setting.name() + " is below the eager limit of " + ReceiveQueues.eagerLimit(settings)
                                + " bytes, so it also cuts the first fragment of a rendezvous. More of each message"
                                + " then waits for the receiver's answer.",
                        Fix.Settings.of(setting.name(), Long.toString(ReceiveQueues.eagerLimit(settings)))));
    }

    private static Optional<SideEffect> pinnedAboveOne(Configuration settings) {
        long value = settings.number(DefaultPinning.PINNED).orElse(0);
        return settings.winner(DefaultPinning.PINNED)
                .filter(setting -> value > 1 && !settings.release().has(StripingTrait.PINNED_UNLESS_ZERO))
                .map(setting -> new SideEffect(
                        setting,
                        setting.name() + " = " + value + " is no further level. Open MPI " + settings.release()
                                + (settings.release().has(StripingTrait.PINNED_FROM_ONE_UP)
                                        ? " takes it for on, as it does 1."
                                        : " takes it for off, and registers each large message anew."),
                        Fix.Settings.of(setting.name(), "1")));
    }

    private static long flags(Btl btl, Configuration settings) {
        return settings.number(parameter(btl, "flags")).orElse(btl.flags());
    }

    private static String parameter(Btl btl, String suffix) {
        return "btl_" + btl.name() + "_" + suffix;
    }
}
