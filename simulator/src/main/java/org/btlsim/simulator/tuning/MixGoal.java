package org.btlsim.simulator.tuning;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** The least time for the messages of an application, in both directions. */
final class MixGoal extends Goal {
    /** What a handshake costs the CPUs is not modelled, so more of them must promise this gain. */
    private static final double WORTH_HANDSHAKES = 1.1;

    /** Below this, a handshake costs more than striping gains. */
    private static final long SHORTEST_RENDEZVOUS = 8192;

    private final Mix mix;
    private final IdentityHashMap<Trial, Double> speeds = new IdentityHashMap<>();

    MixGoal(Mix mix) {
        this.mix = mix;
    }

    @Override
    double speed(Trial trial) {
        return speeds.computeIfAbsent(trial, key -> 1 / seconds(mix.timeBothWays(key)));
    }

    private static double seconds(Optional<Time> time) {
        return time.map(Time::seconds).orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    boolean isAsFast(Trial trial, Trial other) {
        return speed(trial) >= 0.99 * speed(other);
    }

    @Override
    boolean paysForAllRanks(Trial trial, Trial other) {
        return trial.isOnePair()
                || speed(trial) / seconds(mix.timeForAllRanks(trial))
                        >= 0.99 * speed(other) / seconds(mix.timeForAllRanks(other));
    }

    @Override
    List<Move> moves(Moves engine) {
        List<Move> moves = new ArrayList<>(engine.all());
        moves.add(new Move() {
            @Override
            public String purpose() {
                return "stripes the application's mid-sized messages; their sends then wait for the receiver";
            }

            @Override
            public Map<String, String> settingsFor(Trial trial) {
                return earlierRendezvous(trial, engine);
            }
        });
        return moves;
    }

    /** Tries the start of each bucket whose messages are eager, since a limit within one would rest on a guess. */
    private Map<String, String> earlierRendezvous(Trial trial, Moves engine) {
        Map<String, String> best = Map.of();
        double toBeat = WORTH_HANDSHAKES * speed(trial);
        for (Mix.Part part : mix.parts()) {
            long start = Long.highestOneBit(part.size().bytes());
            if (start >= SHORTEST_RENDEZVOUS && part.bytes() > 0.05 * mix.bytes() && trial.isEager(part.size())) {
                Map<String, String> settings = engine.rendezvousFrom(trial, Size.ofBytes(start));
                double speed = settings.isEmpty() ? 0 : speed(trial.and(settings));
                if (speed > toBeat) {
                    toBeat = speed;
                    best = settings;
                }
            }
        }
        return best;
    }
}
