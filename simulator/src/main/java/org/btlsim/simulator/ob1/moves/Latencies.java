package org.btlsim.simulator.ob1.moves;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;

/** Latency settings. Open MPI only compares latencies, so what counts is which rails tie for the lowest. */
final class Latencies {
    private static final Size SHORT_MESSAGE = Size.ofKiB(1);

    private Latencies() {}

    /** All rails at the lowest latency that any has, or at that of one which cannot be set. */
    static Map<String, String> equalised(Trial trial) {
        List<BtlModule> modules = firstModules(trial);
        long target = modules.stream()
                .filter(module -> knob(trial, module).isEmpty())
                .mapToLong(module -> module.latency().number())
                .min()
                .orElse(lowest(modules));
        return set(trial, modules, target);
    }

    /** The rail that is really quickest for a short message, alone at the lowest latency. */
    static Map<String, String> favouringQuickest(Trial trial) {
        List<Wire> wires = trial.timing().capacity().map(Capacity::wires).orElse(List.of());
        if (wires.size() < 2) {
            return Map.of();
        }
        Wire quickest = Collections.min(wires, Comparator.comparingDouble(Latencies::shortMessageSeconds));
        Map<Boolean, List<BtlModule>> onQuickest = firstModules(trial).stream()
                .collect(Collectors.partitioningBy(
                        module -> module.isOn(isSenders(trial, module) ? quickest.near() : quickest.far())));
        List<BtlModule> favoured = onQuickest.getOrDefault(true, List.of());
        long rival = lowest(onQuickest.getOrDefault(false, List.of()));
        boolean isAlready =
                favoured.stream().allMatch(module -> module.latency().number() < rival);
        // To tcp a latency of 0 means the default.
        return isAlready || rival < 2 ? Map.of() : set(trial, favoured, rival / 2);
    }

    private static double shortMessageSeconds(Wire wire) {
        return wire.latency().seconds()
                + (double) SHORT_MESSAGE.bytes() / wire.payloadRate().toBytesPerSecond();
    }

    private static Map<String, String> set(Trial trial, List<BtlModule> modules, long latency) {
        Map<String, String> settings = new TreeMap<>();
        for (BtlModule module : modules) {
            if (module.latency().number() != latency) {
                knob(trial, module).ifPresent(name -> settings.put(name, Long.toString(latency)));
            }
        }
        return settings;
    }

    private static List<BtlModule> firstModules(Trial trial) {
        return Ob1Move.channels(trial)
                .map(Channel::module)
                .filter(module -> module.index() == 0)
                .toList();
    }

    private static long lowest(List<BtlModule> modules) {
        return modules.stream()
                .mapToLong(module -> module.latency().number())
                .min()
                .orElse(0);
    }

    private static Optional<String> knob(Trial trial, BtlModule module) {
        Ob1Connection connection = Ob1Move.connection(trial);
        Endpoint owner = isSenders(trial, module) ? connection.sender() : connection.receiver();
        return owner.rank().knobFor(module, BtlModule::latency);
    }

    private static boolean isSenders(Trial trial, BtlModule module) {
        return Ob1Move.connection(trial).sender().rank().modules().contains(module);
    }
}
