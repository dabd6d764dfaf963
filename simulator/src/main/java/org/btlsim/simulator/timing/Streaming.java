package org.btlsim.simulator.timing;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/**
 * Rates with a window of messages under way at once, as osu_bw and osu_bibw measure them. Handshakes then overlap, and
 * the busiest wire or bus sets the pace. The hosts' own cost for each message is not modelled.
 */
public record Streaming(Timing forward, Timing backward, Datatype datatype) {
    /** The benchmarks wait for a reply after this many messages. */
    private static final int WINDOW = 64;

    public Streaming(Timing timing, Datatype datatype) {
        this(timing, timing.reversed(), datatype);
    }

    public Optional<Throughput> oneWay(Size size) {
        return load(forward, size).map(load -> load.throughput(size, null));
    }

    /** Both directions added up. */
    public Optional<Throughput> bothWays(Size size) {
        Optional<Load> there = load(forward, size);
        Optional<Load> back = load(backward, size);
        if (there.isEmpty() || back.isEmpty()) {
            return Optional.empty();
        }
        Throughput out = there.get().throughput(size, back.get());
        Throughput in = back.get().throughput(size, there.get());
        Throughput slower = out.rate().compareTo(in.rate()) <= 0 ? out : in;
        return Optional.of(new Throughput(slower.rate().times(2), slower.bottleneck()));
    }

    private Optional<Load> load(Timing way, Size size) {
        return Load.of(way, LongRun.of(way.connection(), size, datatype));
    }

    /** What the average message puts on each wire. */
    static final class Load {
        private final Timing timing;
        final Map<Wire, Double> bytes = new LinkedHashMap<>();
        private final Map<Wire, Double> seconds = new LinkedHashMap<>();
        private double pause;

        private Load(Timing timing) {
            this.timing = timing;
        }

        static Optional<Load> of(Timing timing, LongRun run) {
            Load load = new Load(timing);
            List<Split> cycle = run.cycle();
            for (Split split : cycle) {
                for (Stripe stripe : split.stripes()) {
                    Optional<Wire> wire = timing.wire(stripe.near(), stripe.far());
                    if (wire.isEmpty()) {
                        return Optional.empty();
                    }
                    load.add(wire.get(), stripe.bytes(), split.protocol(), cycle.size());
                }
            }
            return Optional.of(load);
        }

        private void add(Wire wire, long payload, Protocol protocol, int messages) {
            bytes.merge(wire, (double) payload / messages, Double::sum);
            seconds.merge(wire, payload == 0 ? 0 : wire.seconds(payload) / messages, Double::sum);
            // Each window pays for its first handshake, its last arrival and the reply.
            pause = Math.max(
                    pause, (protocol == Protocol.EAGER ? 2 : 4) * wire.latency().seconds() / WINDOW);
        }

        Throughput throughput(Size size, @Nullable Load opposite) {
            Map.Entry<Wire, Double> busiest = Collections.max(seconds.entrySet(), Map.Entry.comparingByValue());
            double longest = busiest.getValue();
            Bottleneck cause = Bottleneck.rail(busiest.getKey());
            for (LimitedWires limit : timing.limits()) {
                Load sharing = limit.limit().halfDuplex() ? opposite : null;
                double time = limit.seconds(
                        wire -> bytes.getOrDefault(wire, 0.0) + (sharing == null ? 0 : sharing.against(wire)));
                if (time > longest) {
                    longest = time;
                    cause = limit.name();
                }
            }
            return new Throughput(
                    Timing.rate(size, Time.ofSeconds(longest + pause)), longest < pause ? Bottleneck.LATENCY : cause);
        }

        private double against(Wire wire) {
            return timing.wire(/* near= */ wire.far(), /* far= */ wire.near())
                    .map(bytes::get)
                    .orElse(0.0);
        }
    }
}
