package org.btlsim.simulator.ob1.moves;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.ConnectionMethod;
import org.btlsim.simulator.tuning.Trial;

/** Writes the settings that decide which modules a job has, and whether two ranks agree on them. */
final class StartUpSettings {
    private static final int MOST_HIDDEN_FAULTS = 10;

    private StartUpSettings() {}

    /** One fault can hide the next. */
    static Map<String, String> restoreRails(Trial trial) {
        Map<String, String> settings = new LinkedHashMap<>();
        Map<String, String> more = cures(trial);
        for (int round = 0; round < MOST_HIDDEN_FAULTS && !settings.entrySet().containsAll(more.entrySet()); round++) {
            settings.putAll(more);
            Trial cured = trial.and(settings);
            more = cured.sharesEngineWith(trial) ? cures(cured) : Map.of();
        }
        return settings;
    }

    private static Map<String, String> cures(Trial trial) {
        Map<String, String> cures = new LinkedHashMap<>();
        Ob1Move.sides(trial)
                .flatMap(side -> side.rank().selection().losses().stream())
                .forEach(loss -> {
                    if (loss.cure() instanceof Fix.Settings cure) {
                        cure.mca().forEach(cures::putIfAbsent);
                    }
                });
        return cures;
    }

    static Map<String, String> sameBuffers(Trial trial) {
        List<ReceiveQueues> queues = Ob1Move.sides(trial)
                .filter(side -> side.channels().stream()
                        .anyMatch(channel -> channel.component().buffers() != null))
                .map(side -> ReceiveQueues.of(side.configuration()))
                .toList();
        Map<String, String> settings = new TreeMap<>();
        ReceiveQueues set =
                queues.stream().filter(each -> !each.isDefault()).findFirst().orElse(null);
        if (set != null && queues.stream().anyMatch(each -> !each.text().equals(set.text()))) {
            settings.put(ReceiveQueues.PARAMETER, set.text());
        }
        long room = set == null
                ? Long.MAX_VALUE
                : set.queues().get(set.queues().size() - 1).size();
        equalise(trial, ReceiveQueues.EAGER_LIMIT, Component::eagerLimit, room, settings);
        equalise(trial, ReceiveQueues.MAX_SEND_SIZE, Component::maxSendSize, room, settings);
        return settings;
    }

    private static void equalise(
            Trial trial, String name, ToLongFunction<Component> limit, long room, Map<String, String> settings) {
        LongSummaryStatistics limits = components(trial)
                .filter(component -> component.buffers() != null)
                .mapToLong(limit)
                .summaryStatistics();
        long common = Math.min(room, limits.getMin());
        if (limits.getMax() > common) {
            settings.put(name, Long.toString(common));
        }
    }

    static Map<String, String> sameExclusivity(Trial trial) {
        Map<String, String> settings = new TreeMap<>();
        components(trial)
                .filter(one -> components(trial)
                        .anyMatch(other -> other.name().equals(one.name()) && other.exclusivity() != one.exclusivity()))
                .forEach(one -> settings.put(
                        one.parameter("exclusivity"), Long.toString(one.btl().exclusivity())));
        return settings;
    }

    static Map<String, String> commonDevices(Trial trial) {
        List<Channel> byName = channels(trial)
                .filter(channel -> channel.component().kind().peers() == BtlKind.Peers.BY_DEVICE_NAME)
                .toList();
        if (byName.stream().allMatch(Channel::sharesNetwork)) {
            return Map.of();
        }
        String common = byName.stream()
                .filter(Channel::sharesNetwork)
                .map(channel -> Rail.deviceOf(channel.near().name()))
                .distinct()
                .collect(Collectors.joining(","));
        Component uct = byName.get(0).component();
        return common.isEmpty() ? without(uct, trial) : Map.of(uct.parameter("memory_domains"), common);
    }

    static Map<String, String> commonNics(Trial trial) {
        Endpoint sender = Ob1Move.connection(trial).sender();
        if (!sender.misreadsList()) {
            return Map.of();
        }
        List<BtlModule> nics = sender.rank().modulesPaired(BtlKind.Peers.BY_POSITION);
        long alike = nics.stream()
                .takeWhile(nic -> sender.channels().stream().anyMatch(channel -> channel.module() == nic))
                .count();
        Component mx = nics.get(0).component();
        return alike == 0 ? without(mx, trial) : Map.of(mx.parameter("max_btls"), Long.toString(alike));
    }

    static Map<String, String> connectByAddress(Trial trial) {
        return trial.large().flatMap(Ob1Move.connection(trial)::crossedStripe).isPresent()
                ? Map.of(ConnectionMethod.INCLUDE, ConnectionMethod.RDMACM.label())
                : Map.of();
    }

    static Map<String, String> shorterPuts(Trial trial) {
        Map<String, String> settings = new TreeMap<>();
        components(trial)
                .filter(component -> component.putLimit() < component.putPiece())
                .forEach(component -> settings.put(
                        component.parameter("rdma_pipeline_frag_size"), Long.toString(component.putLimit())));
        return settings;
    }

    /** Those of both ranks, also the ones that lose on exclusivity. */
    private static Stream<Channel> channels(Trial trial) {
        return Ob1Move.sides(trial).flatMap(side -> side.channels().stream());
    }

    private static Stream<Component> components(Trial trial) {
        return channels(trial).map(Channel::component).distinct();
    }

    private static Map<String, String> without(Component component, Trial trial) {
        return Map.of(
                "btl",
                Ob1Moves.without(trial.connection().sender().configuration().components("btl"), component.name()));
    }
}
