package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Bus;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * Something in a host that limits one or more of its rails: a wire, a rail slower than its wire, or an adapter's bus. A
 * bond is one wire, with the rate of all its members.
 *
 * @param rails indices of the rails that it limits
 * @param bytesPerSecond NaN if unknown
 * @param bus null unless it is one
 */
public record HostLimit(
        Kind kind,
        String name,
        List<Integer> rails,
        double bytesPerSecond,
        @Nullable Bus bus) {
    /** What it is. */
    public enum Kind {
        RAIL,
        WIRE,
        BUS
    }

    public HostLimit times(double factor) {
        return new HostLimit(kind, name, rails, bytesPerSecond * factor, bus);
    }

    /** How long it needs for its part of these bytes, which are given for each rail of the host. */
    public double seconds(double[] bytesByRail) {
        double bytes = 0;
        for (int rail : rails) {
            bytes += bytesByRail[rail];
        }
        return bytes == 0 ? 0 : bytes / bytesPerSecond;
    }

    /** Whether both directions share its rate. */
    public boolean halfDuplex() {
        return bus != null && bus.halfDuplex();
    }

    /** By the rates of the links. */
    public static List<HostLimit> of(List<Rail> rails) {
        return of(rails, rail -> Optional.ofNullable(rail.link()).map(Link::rate));
    }

    /** A benchmark stands in for its rail's link. */
    public static List<HostLimit> asMeasured(List<Rail> rails) {
        return of(rails, Wire::rateOf);
    }

    private static List<HostLimit> of(List<Rail> rails, Function<Rail, Optional<Bandwidth>> rate) {
        double[] rates = rails.stream()
                .mapToDouble(rail ->
                        rate.apply(rail).map(Bandwidth::toBytesPerSecond).orElse(Double.NaN) * rail.members())
                .toArray();
        List<Integer> indices = IntStream.range(0, rails.size()).boxed().toList();
        List<HostLimit> limits = new ArrayList<>();
        Groups.of(indices, index -> rails.get(index).wireName())
                .forEach((name, members) -> addWire(name, members, rails, rates, limits));
        Groups.of(indices, index -> rails.get(index).adapterName())
                .forEach((name, members) -> addBus(name, members, rails, limits));
        return limits;
    }

    /** A wire runs at the rate of its fastest rail. */
    private static void addWire(
            String name, List<Integer> members, List<Rail> rails, double[] rates, List<HostLimit> limits) {
        double fastest = Double.NaN;
        for (int index : members) {
            double rate = rates[index];
            fastest = Double.isNaN(fastest) || rate > fastest ? rate : fastest;
        }
        for (int index : members) {
            double rate = rates[index];
            if (members.size() > 1 && !(rate >= fastest)) {
                limits.add(new HostLimit(Kind.RAIL, rails.get(index).name(), List.of(index), rate, null));
            }
        }
        limits.add(new HostLimit(Kind.WIRE, name, members, fastest, null));
    }

    /** It is enough that one of an adapter's rails names the bus. */
    private static void addBus(String name, List<Integer> members, List<Rail> rails, List<HostLimit> limits) {
        for (int index : members) {
            Bus bus = rails.get(index).bus();
            if (bus != null) {
                limits.add(new HostLimit(Kind.BUS, name, members, bus.payload().toBytesPerSecond(), bus));
                return;
            }
        }
    }
}
