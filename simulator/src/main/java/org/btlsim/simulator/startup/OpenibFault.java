package org.btlsim.simulator.startup;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.Value;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.memory.QueueRules;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.text.Spelling;

/**
 * A setting that turns openib off, whatever the hardware.
 *
 * @param rule what an audit calls the mistake
 * @param why a clause
 * @param cure the plainest change that ends this fault
 * @param stopsJob whether MPI_Init fails, and does not just go on without openib
 */
public record OpenibFault(RuleId rule, Setting setting, String why, Fix cure, boolean stopsJob) {
    private static final String PREFIX = "btl_openib_";
    private static final List<String> LISTS = List.of("if_include", "if_exclude", "ipaddr_include", "ipaddr_exclude");

    /** The least value of each of openib's own counts ({@code btl_openib_mca.c}). A default of -1 is allowed too. */
    private static final Map<String, Integer> LEAST = Map.ofEntries(
            entry("max_btls", 1),
            entry("btls_per_lid", 1),
            entry("max_lmc", 0),
            entry("free_list_num", 1),
            entry("free_list_max", 1),
            entry("free_list_inc", 1),
            entry("reg_mru_len", 1),
            entry("cq_size", 1),
            entry("cq_poll_ratio", 1),
            entry("hp_cq_poll_per_progress", 1),
            entry("max_eager_rdma", 0),
            entry("eager_rdma_num", 1),
            entry("eager_rdma_threshold", 1),
            entry("eager_rdma_poll_ratio", 1),
            entry("buffer_alignment", 0));

    /** In the order in which openib meets them. Empty for a release without it. */
    public static List<OpenibFault> in(Configuration settings) {
        List<Setting> own = settings.winners().stream()
                .filter(setting -> setting.name().startsWith(PREFIX))
                .toList();
        if (own.isEmpty() || ReceiveQueues.btlIn(settings.release()).isEmpty()) {
            return List.of();
        }
        List<OpenibFault> faults = new ArrayList<>();
        own.forEach(setting -> outOfRange(setting, settings).ifPresent(faults::add));
        unknownDeviceType(settings).ifPresent(faults::add);
        ConnectionMethod.fault(settings).ifPresent(faults::add);
        severalLists(settings).ifPresent(faults::add);
        refusedQueues(settings).ifPresent(faults::add);
        return faults;
    }

    /** Whether a parameter is one of the lists of which openib takes only one. */
    public static boolean isList(String parameter) {
        return LISTS.stream().anyMatch(list -> parameter.equals(PREFIX + list));
    }

    private static Optional<OpenibFault> outOfRange(Setting setting, Configuration settings) {
        Release release = settings.release();
        String name = release.parameters().realName(setting.name());
        Value value = new ValueReader(release).read(name, setting.text());
        String usual =
                release.parameters().find(name).map(Parameter::defaultText).orElse("");
        Integer least = LEAST.get(name.substring(PREFIX.length()));
        String why;
        if (least != null
                && value instanceof Value.Whole whole
                && whole.bits() < least
                && !whole.shown().equals(usual)) {
            why = "the least allowed is " + least;
        } else if (value instanceof Value.Refused refused
                && !release.has(SettingsTrait.TYPED_VALUES)
                && isRead(name, settings)) {
            why = refused.why();
        } else {
            return Optional.empty();
        }
        String hint =
                name.endsWith("_bandwidth") ? " (0 asks for detection only in the name of one device or port)" : "";
        return Optional.of(new OpenibFault(
                RuleId.VALUE_REJECTED,
                setting,
                "Open MPI " + release + " refuses " + Spelling.quote(setting.text()) + " for " + name + ", as " + why
                        + hint,
                usual.equals("?") ? new Fix.Advice("remove " + name) : Fix.Settings.of(name, usual),
                release.has(StripingTrait.VERBS_CRASHES_ON_REFUSED_VALUE)));
    }

    private static boolean isRead(String name, Configuration settings) {
        return !name.contains("rdma_pipeline")
                || BtlFlag.PUT.isIn(settings.number(PREFIX + "flags").orElse(BtlFlag.PUT.bit()));
    }

    private static Optional<OpenibFault> unknownDeviceType(Configuration settings) {
        return settings.winner(DeviceType.PARAMETER)
                .filter(setting -> DeviceType.of(settings).isEmpty())
                .map(setting -> new OpenibFault(
                        RuleId.VALUE_REJECTED,
                        setting,
                        setting.name() + " takes infiniband, iwarp or all, not " + Spelling.quote(setting.text()),
                        Fix.Settings.of(DeviceType.PARAMETER, "all"),
                        false));
    }

    /** Where an empty text counts as unset, the pair of interface lists is checked earlier, by who set it. */
    private static Optional<OpenibFault> severalLists(Configuration settings) {
        boolean checksEarly = settings.release().has(StripingTrait.VERBS_BOTH_LISTS_STOP_INIT);
        List<Setting> set = LISTS.stream()
                .flatMap(list -> settings.winner(PREFIX + list).stream())
                .toList();
        boolean early = checksEarly
                && set.stream()
                                .filter(list -> list.name().startsWith(PREFIX + "if_"))
                                .count()
                        == 2;
        List<Setting> lists = set.stream()
                .filter(list -> early || !checksEarly || !list.text().isEmpty())
                .toList();
        if (lists.size() < 2) {
            return Optional.empty();
        }
        ComponentList btls = settings.components("btl");
        return Optional.of(new OpenibFault(
                RuleId.INCLUDE_EXCLUDE_CONFLICT,
                lists.get(0),
                lists.get(0).name() + " and " + lists.get(1).name() + " are both set",
                new Fix.Advice(
                        "remove " + lists.get(0).name() + " or " + lists.get(1).name()),
                early && btls.includes()));
    }

    private static Optional<OpenibFault> refusedQueues(Configuration settings) {
        return QueueRules.refusal(settings)
                .flatMap(why -> ReceiveQueues.decidedBy(settings)
                        .map(setting -> new OpenibFault(
                                setting.name().equals(ReceiveQueues.PARAMETER)
                                        ? RuleId.INVALID_RECEIVE_QUEUES
                                        : RuleId.BTL_TURNED_OFF,
                                setting,
                                why,
                                cureForQueues(setting, settings),
                                false)));
    }

    private static Fix cureForQueues(Setting faulty, Configuration settings) {
        return switch (faulty.name()) {
            case ReceiveQueues.PARAMETER -> Fix.Settings.of(faulty.name(), ReceiveQueues.defaultOf(settings));
            case ReceiveQueues.FREE_LIST_MAX -> Fix.Settings.of(faulty.name(), "-1");
            default -> Fix.Settings.of(ReceiveQueues.MAX_SEND_SIZE, Long.toString(ReceiveQueues.eagerLimit(settings)));
        };
    }
}
