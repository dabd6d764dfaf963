package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.striping.Weighted;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** The wires of one connection, and the times of messages on them. Results are empty where a rate is unknown. */
public final class Timing {
    private final Connection connection;
    private final List<Wire> wires = new ArrayList<>();
    private final Map<String, List<Wire>> byNearRail = new HashMap<>();
    private final List<SharedLimit> limits = new ArrayList<>();

    private Timing(Connection connection) {
        this.connection = connection;
        // Two ranks of one host meet in memory or on the loopback device, whose speed a scenario does not give.
        if (!connection.isOnOneHost()) {
            for (List<Weighted> list :
                    List.of(connection.sender().send(), connection.sender().rdma())) {
                list.forEach(entry -> addWire(entry.channel()));
            }
        }
        limits.addAll(
                SharedLimit.at(wires, Wire::near, connection.sender().rank().rails()));
        limits.addAll(
                SharedLimit.at(wires, Wire::far, connection.receiver().rank().rails()));
    }

    public static Timing of(Connection connection) {
        return new Timing(connection);
    }

    private void addWire(Channel channel) {
        if (wire(channel.near(), channel.far()).isEmpty()) {
            Wire.between(connection, channel.near(), channel.far()).ifPresent(wire -> {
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

    public Optional<Wire> wire(Rail near, Rail far) {
        for (Wire wire : byNearRail.getOrDefault(near.name(), List.of())) {
            if (wire.joins(near, far)) {
                return Optional.of(wire);
            }
        }
        return Optional.empty();
    }

    /** Of the rails in the sender's send list. */
    public Optional<Capacity> capacity() {
        Set<Wire> kept = new LinkedHashSet<>();
        for (Weighted entry : connection.sender().send()) {
            Optional<Wire> wire = wire(entry.channel().near(), entry.channel().far());
            if (wire.isEmpty()) {
                return Optional.empty();
            }
            kept.add(wire.get());
        }
        return kept.isEmpty() ? Optional.empty() : Optional.of(new Capacity(List.copyOf(kept), limits));
    }

    /** One message on wires that carry nothing else. */
    public Optional<Transfer> transfer(Split split) {
        List<Wire> used = new ArrayList<>(split.stripes().size());
        for (Stripe stripe : split.stripes()) {
            Optional<Wire> wire = wire(stripe.near(), stripe.far());
            if (wire.isEmpty()) {
                return Optional.empty();
            }
            used.add(wire.get());
        }
        return Optional.of(new Schedule(connection, split, used).lay(limits));
    }

    /** The mean time of messages that are sent one after the other, each waiting for the last. */
    public Optional<Time> meanTime(LongRun run) {
        return transfers(run).map(Timing::mean);
    }

    /** Their rate, with the bottleneck of the slowest. */
    public Optional<Throughput> oneAtATime(LongRun run) {
        return transfers(run)
                .map(transfers -> new Throughput(
                        rate(run.size(), mean(transfers)),
                        Collections.max(transfers, Comparator.comparing(Transfer::time))
                                .bottleneck()));
    }

    private Optional<List<Transfer>> transfers(LongRun run) {
        List<Transfer> transfers = new ArrayList<>();
        run.cycle().forEach(split -> transfer(split).ifPresent(transfers::add));
        return transfers.size() == run.cycle().size() ? Optional.of(transfers) : Optional.empty();
    }

    private static Time mean(List<Transfer> transfers) {
        double seconds = 0;
        for (Transfer transfer : transfers) {
            seconds += transfer.time().seconds();
        }
        return Time.ofSeconds(seconds / transfers.size());
    }

    /** The rate of that many bytes in that time. */
    public static Bandwidth rate(Size size, Time time) {
        return Bandwidth.ofBytesPerSecond(size.bytes() == 0 ? 0 : (double) size.bytes() / time.seconds());
    }

    List<SharedLimit> limits() {
        return limits;
    }
}
