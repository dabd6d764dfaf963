package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Route;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** The wires of one connection, and the times of messages on them. Results are empty where a rate is unknown. */
public final class Timing {
    private final Connection connection;
    private final Pacing pacing;
    private final List<Wire> wires = new ArrayList<>();
    private final Map<String, List<Wire>> byNearRail = new HashMap<>();
    private final List<LimitedWires> limits = new ArrayList<>();

    public Timing(Connection connection, Pacing pacing) {
        this.connection = connection;
        this.pacing = pacing;
        // Two ranks of one host meet in memory or on the loopback device, whose speed a scenario does not give.
        if (!connection.isOnOneHost()) {
            connection.routes().forEach(this::addWire);
            connection.otherRoutes().forEach(this::addWire);
        }
        limits.addAll(LimitedWires.at(wires, Wire::near, connection.sender().rails()));
        limits.addAll(LimitedWires.at(wires, Wire::far, connection.receiver().rails()));
        limits.addAll(LimitedWires.routed(wires, connection.sender().host()));
    }

    /** From the receiver to the sender. */
    public Timing reversed() {
        return new Timing(connection.reversed(), pacing);
    }

    private void addWire(Route route) {
        if (wire(route.near(), route.far()).isEmpty()) {
            Wire.between(connection, route.near(), route.far(), pacing).ifPresent(wire -> {
                wires.add(wire);
                byNearRail
                        .computeIfAbsent(wire.near().name(), name -> new ArrayList<>())
                        .add(wire);
            });
        }
    }

    public Connection connection() {
        return connection;
    }

    /** The packets on one of the sender's rails. */
    public Framing framing(Rail rail) {
        return PortDefaults.framing(rail, connection.sender().configuration(), pacing);
    }

    public Optional<Wire> wire(Rail near, Rail far) {
        for (Wire wire : byNearRail.getOrDefault(near.name(), List.of())) {
            if (wire.joins(near, far)) {
                return Optional.of(wire);
            }
        }
        return Optional.empty();
    }

    /** Of the connection's routes. */
    public Optional<Capacity> capacity() {
        return all(connection.routes(), route -> wire(route.near(), route.far()))
                .filter(kept -> !kept.isEmpty())
                .map(kept -> new Capacity(kept, limits));
    }

    /** One message on wires that carry nothing else. */
    public Optional<Delivery> transfer(Split split) {
        return all(split.stripes(), stripe -> wire(stripe.near(), stripe.far()))
                .map(used -> new Schedule(connection, split, used).lay(limits, pacing));
    }

    /** The mean time of messages that are sent one after the other, each waiting for the last. */
    public Optional<Time> meanTime(LongRun run) {
        return all(run.cycle(), this::transfer).map(Timing::mean);
    }

    /** Their rate, with the bottleneck of the slowest. */
    public Optional<Throughput> oneAtATime(LongRun run) {
        return all(run.cycle(), this::transfer)
                .map(transfers -> new Throughput(
                        rate(run.size(), mean(transfers)),
                        Collections.max(transfers, Comparator.comparing(Delivery::time))
                                .bottleneck()));
    }

    /** What each item gives; empty unless all of them give something. */
    private static <T, R> Optional<List<R>> all(List<T> items, Function<T, Optional<R>> lookUp) {
        List<R> found = new ArrayList<>(items.size());
        items.forEach(item -> lookUp.apply(item).ifPresent(found::add));
        return found.size() == items.size() ? Optional.of(found) : Optional.empty();
    }

    private static Time mean(List<Delivery> transfers) {
        double seconds = 0;
        for (Delivery transfer : transfers) {
            seconds += transfer.time().seconds();
        }
        return Time.ofSeconds(seconds / transfers.size());
    }

    /** The rate of that many bytes in that time. */
    public static Bandwidth rate(Size size, Time time) {
        return Bandwidth.ofBytesPerSecond(size.bytes() == 0 ? 0 : (double) size.bytes() / time.seconds());
    }

    List<LimitedWires> limits() {
        return limits;
    }
}
