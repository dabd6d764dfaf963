package org.btlsim.simulator.fabric.topology;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Bus;

/**
 * Something in a host that limits one or more of its rails: a wire, a rail slower than its wire, or an adapter's bus.
 *
 * @param rails indices of the rails that it limits
 * @param bytesPerSecond NaN if unknown
 * @param halfDuplex whether both directions share that rate
 */
public record HostLimit(Kind kind, String name, List<Integer> rails, double bytesPerSecond, boolean halfDuplex) {
    /** What it is. */
    public enum Kind {
        RAIL,
        WIRE,
        BUS
    }

    public HostLimit times(double factor) {
        return new HostLimit(kind, name, rails, bytesPerSecond * factor, halfDuplex);
    }

    public static List<HostLimit> of(List<Rail> rails) {
        List<HostLimit> limits = new ArrayList<>();
        Map<String, List<Integer>> byWire = new LinkedHashMap<>();
        Map<String, List<Integer>> byAdapter = new LinkedHashMap<>();
        for (int index = 0; index < rails.size(); index++) {
            byWire.putIfAbsent(rails.get(index).wireName(), new ArrayList<>());
            requireNonNull(byWire.get(rails.get(index).wireName())).add(index);
            byAdapter.putIfAbsent(rails.get(index).adapterName(), new ArrayList<>());
            requireNonNull(byAdapter.get(rails.get(index).adapterName())).add(index);
        }
        for (Map.Entry<String, List<Integer>> wire : byWire.entrySet()) {
            addWire(wire.getKey(), wire.getValue(), rails, limits);
        }
        for (Map.Entry<String, List<Integer>> adapter : byAdapter.entrySet()) {
            addBus(adapter.getKey(), adapter.getValue(), rails, limits);
        }
        return limits;
    }

    /** A wire runs at the rate of its fastest rail. */
    private static void addWire(String name, List<Integer> members, List<Rail> rails, List<HostLimit> limits) {
        double fastest = Double.NaN;
        for (int index : members) {
            double rate = Cable.bytesPerSecond(rails.get(index).link());
            fastest = Double.isNaN(fastest) || rate > fastest ? rate : fastest;
        }
        for (int index : members) {
            double rate = Cable.bytesPerSecond(rails.get(index).link());
            if (members.size() > 1 && !(rate >= fastest)) {
                limits.add(new HostLimit(Kind.RAIL, rails.get(index).name(), List.of(index), rate, false));
            }
        }
        limits.add(new HostLimit(Kind.WIRE, name, members, fastest, false));
    }

    /** It is enough that one of an adapter's rails names the bus. */
    private static void addBus(String name, List<Integer> members, List<Rail> rails, List<HostLimit> limits) {
        for (int index : members) {
            Bus bus = rails.get(index).bus();
            if (bus != null) {
                limits.add(new HostLimit(Kind.BUS, name, members, bus.payload().toBytesPerSecond(), bus.halfDuplex()));
                return;
            }
        }
    }
}
