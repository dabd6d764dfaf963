package org.btlsim.simulator.tuning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.timing.AllRanks;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** A workload simulated with some settings. */
public final class Trial {
    /** Short enough to be eager on every BTL at its defaults. */
    private static final List<Size> SMALL = List.of(Size.ofBytes(8), Size.ofKiB(1));

    private final Workload workload;
    private final Map<String, String> settings;
    private final Connection connection;
    private final Timing timing;
    private final @Nullable LongRun large;
    private final @Nullable Throughput throughput;
    private @Nullable Boolean safe;
    private @Nullable Trial reversed;

    public Trial(Workload workload, Map<String, String> settings, Timing timing) {
        this.workload = workload;
        this.settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        this.connection = timing.connection();
        this.timing = timing;
        this.large = connection.carriesMessages() && connection.knowsWeights() ? run(workload.large()) : null;
        this.throughput = large == null ? null : timing.oneAtATime(large).orElse(null);
    }

    public Workload workload() {
        return workload;
    }

    /** On top of the scenario's. */
    public Map<String, String> settings() {
        return settings;
    }

    public Fix.Settings asFix() {
        Map<String, String> mca = new LinkedHashMap<>();
        Map<String, String> env = new LinkedHashMap<>();
        settings.forEach((name, text) -> (Workload.isVariable(name) ? env : mca).put(name, text));
        return new Fix.Settings(mca, env);
    }

    public Connection connection() {
        return connection;
    }

    public Timing timing() {
        return timing;
    }

    /** Large messages in the long run; empty if their split is not known. */
    public Optional<LongRun> large() {
        return Optional.ofNullable(large);
    }

    /** Of large messages in the long run; empty if there are none or a rate is unknown. */
    public Optional<Throughput> throughput() {
        return Optional.ofNullable(throughput);
    }

    /** The same in Mb/s, or 0. */
    public double mbps() {
        return throughput == null ? 0 : throughput.rate().toMbps();
    }

    /** The sender's rails that carry some of large messages, in kernel order. */
    public List<String> railsInUse() {
        return connection.sender().rails().stream()
                .map(Rail::name)
                .filter(rail -> large != null && large.share(rail) > 0)
                .toList();
    }

    /** The same messages from the receiver to the sender; empty if the two hosts are alike, or nothing travels. */
    public Optional<Trial> wayBack() {
        boolean alike = connection.sender().host().isLike(connection.receiver().host());
        if (reversed == null && !alike && connection.carriesMessages()) {
            reversed = new Trial(workload.reversed(), settings, timing.reversed());
        }
        return Optional.ofNullable(reversed);
    }

    /** In Mb/s, of large messages that go there and back; or 0. */
    public double roundTripMbps() {
        double back = wayBack().map(Trial::mbps).orElse(0.0);
        return back == 0 || throughput == null ? mbps() : 2 / (1 / mbps() + 1 / back);
    }

    /** Whether large messages keep their rate in another trial, to within 1%, in both directions. */
    public boolean isAsFastAs(Trial other) {
        return mbps() >= 0.99 * other.mbps()
                && wayBack().map(Trial::mbps).orElse(0.0)
                        >= 0.99 * other.wayBack().map(Trial::mbps).orElse(0.0);
    }

    /** The rate of large messages from all ranks of the sender's host together, in Mb/s, or 0. */
    public double allRanksMbps() {
        return large().flatMap(run -> AllRanks.rate(timing, run))
                .map(Bandwidth::toMbps)
                .orElse(0.0);
    }

    /** Whether what it gains for one pair of ranks, beside another trial, makes up for what it costs a host's ranks together. */
    public boolean paysForAllRanks(Trial other) {
        return isOnePair() || allRanksMbps() * roundTripMbps() >= 0.99 * other.allRanksMbps() * other.roundTripMbps();
    }

    /** Whether the scenario says that there are no other ranks. */
    boolean isOnePair() {
        return workload.scenario().hostCount() == 2
                && connection.sides().stream()
                        .allMatch(side ->
                                Objects.equals(side.host().group().memory().processes(), 1));
    }

    /** The sender's rails for management or storage on which messages can leave. */
    public List<Rail> reservedRailsInUse() {
        Side sender = connection.sender();
        return sender.rails().stream()
                .filter(rail -> rail.isReserved() && connection.carriesMessages() && sender.carries(rail))
                .toList();
    }

    /** With settings that take those rails out of use, as far as that leaves a path under the same engine. */
    public Trial withoutReservedRails(Moves moves) {
        Trial kept = this;
        for (Rail rail : reservedRailsInUse()) {
            Trial without = kept.and(moves.dropping(kept, rail));
            if (without.connection.carriesMessages()
                    && without.sharesEngineWith(this)
                    && !without.connection.sender().carries(rail)) {
                kept = without;
            }
        }
        return kept;
    }

    /** Whether the engine that carries another trial carries this one too. */
    public boolean sharesEngineWith(Trial other) {
        return connection.pml().engine() == other.connection.pml().engine();
    }

    /** With these settings as well. */
    public Trial and(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(settings);
        all.putAll(more);
        return workload.tryWith(all);
    }

    /** Whether no message, of any protocol or datatype, in either direction, can hang or crash the job. */
    public boolean isSafe() {
        Boolean known = safe;
        if (known == null) {
            known = meetsNoHazard();
            safe = known;
        }
        return known;
    }

    private boolean meetsNoHazard() {
        if (!connection.carriesMessages() || !connection.deadEnds().isEmpty()) {
            return false;
        }
        for (Connection direction : List.of(connection, connection.reversed())) {
            List<Size> sizes = new ArrayList<>(List.of(workload.large()));
            direction.thresholds().forEach(size -> sizes.add(Size.ofBytes(size.bytes() + 1)));
            for (Size size : sizes) {
                for (Datatype datatype : Datatype.values()) {
                    if (!LongRun.of(direction, size, datatype).isSafe()) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Whether short messages take at most that many times as long as in another trial. */
    boolean keepsUpWith(Trial other, double factor) {
        return SMALL.stream().allMatch(size -> seconds(size) <= factor * other.seconds(size));
    }

    private double seconds(Size size) {
        return timing.meanTime(run(size)).map(Time::seconds).orElse(Double.POSITIVE_INFINITY);
    }

    boolean isEager(Size size) {
        return large != null && run(size).protocol() == Protocol.EAGER;
    }

    LongRun run(Size size) {
        return LongRun.of(connection, size, workload.datatype());
    }
}
