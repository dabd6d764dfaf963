package org.btlsim.simulator.fabric.traffic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Hazard;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Job;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.ShellWords;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Turns sizes into messages between two classes of hosts, as {@code simulate} splits and times them. */
final class Splitter {
    /** A table of a million different sizes gains nothing from remembering them. */
    private static final int MOST_REMEMBERED = 4096;

    /** From this many messages on, a stream is close to the long run wherever it ends. */
    static final int LONG_RUN = 10;

    private final Connection connection;
    private final List<Rail> senderRails;
    private final List<Rail> receiverRails;
    private final RailLimits senderLimits;
    private final RailLimits receiverLimits;
    private final @Nullable Obstacle obstacle;

    /** Null in an ideal run. */
    private final @Nullable Timing timing;

    /** For each size, the mean message of streams up to {@link #LONG_RUN}, by their count. */
    private final Map<Long, @Nullable SplitMessage[]> known = new HashMap<>();

    /** For each power of two, a size that was sent, which stands for the others near it. */
    private final long[] sampleSizes = new long[Long.SIZE];

    private @Nullable Split hazardous;

    Splitter(Connection connection, RailLimits senderLimits, RailLimits receiverLimits, boolean ideal) {
        this.connection = connection;
        this.senderRails = connection.sender().host().rails();
        this.receiverRails = connection.receiver().host().rails();
        this.senderLimits = senderLimits;
        this.receiverLimits = receiverLimits;
        this.obstacle = obstacleOf(connection);
        this.timing = ideal ? null : Engines.timing(connection);
    }

    private static @Nullable Obstacle obstacleOf(Connection connection) {
        if (connection.obstacle().isPresent()) {
            return Obstacle.CANNOT_START;
        }
        if (!connection.pml().isModelled()) {
            return Obstacle.NOT_STRIPED;
        }
        if (!connection.hasPath()) {
            return Obstacle.NO_RAIL;
        }
        return connection.knowsWeights() ? null : Obstacle.UNKNOWN_RATE;
    }

    /** A stream that ends before its rails have all had their turn cannot spread as in the long run. */
    SplitMessage message(long bytes, long count) {
        if (count == 1) {
            return meanOf(bytes, 1);
        }
        SplitMessage longRun = meanOf(bytes, LONG_RUN);
        if (count >= Math.min(LONG_RUN, longRun.turns())) {
            return longRun;
        }
        SplitMessage own = meanOf(bytes, (int) count);
        return longRun.differsMuchFrom(own, bytes) ? own : longRun;
    }

    private SplitMessage meanOf(long bytes, int count) {
        @Nullable SplitMessage[] byCount = known.get(bytes);
        if (byCount == null) {
            byCount = new SplitMessage[LONG_RUN + 1];
            if (known.size() < MOST_REMEMBERED) {
                known.put(bytes, byCount);
            }
        }
        SplitMessage message = byCount[count];
        if (message == null) {
            message = obstacle == null ? split(Size.ofBytes(bytes), count) : SplitMessage.stoppedBy(obstacle);
            byCount[count] = message;
        }
        return message;
    }

    Pml engine() {
        return connection.pml().engine();
    }

    /** Whether the first message of a size that was sent goes much otherwise than later ones. */
    boolean railsTakeTurns() {
        for (long bytes : sampleSizes.clone()) {
            if (bytes > 0
                    && senderRails.size() * receiverRails.size() > 1
                    && meanOf(bytes, LONG_RUN).differsMuchFrom(meanOf(bytes, 1), bytes)) {
                return true;
            }
        }
        return false;
    }

    private SplitMessage split(Size size, int count) {
        sampleSizes[Long.numberOfLeadingZeros(size.bytes() | 1)] = size.bytes();
        List<Split> splits = count == LONG_RUN
                ? LongRun.of(connection, size, Datatype.CONTIGUOUS).cycle()
                : firstSplits(size, count);
        for (Split split : splits) {
            if (split.hazard() != null && hazardous == null) {
                hazardous = split;
            }
        }
        // The messages of a stream overlap, so it pays latency and handshakes once.
        return new SplitMessage(
                meanByRails(splits, count > 1),
                splits.size(),
                timing == null ? 0 : extraSeconds(splits.get(0), timing),
                null);
    }

    private List<Split> firstSplits(Size size, int count) {
        Job job = connection.newJob();
        List<Split> splits = new ArrayList<>(count);
        while (splits.size() < count) {
            splits.add(job.send(size, Datatype.CONTIGUOUS));
        }
        return splits;
    }

    /**
     * What goes between the same two rails is one stripe, and an empty header still needs its path. Bytes leave by the
     * interface that Linux routes them through.
     */
    private SplitMessage.Part[] meanByRails(List<Split> splits, boolean inStream) {
        List<SplitMessage.Part> parts = new ArrayList<>();
        for (Split split : splits) {
            for (Stripe stripe : split.stripes()) {
                int near = HostClass.indexOf(
                        connection.sender().host().detourOf(stripe.near()).orElse(stripe.near()), senderRails);
                int far = HostClass.indexOf(stripe.far(), receiverRails);
                double payload = (double) stripe.bytes() / splits.size();
                double wireBytes = wireBytes(stripe, inStream) / splits.size();
                for (int i = parts.size() - 1; i >= 0; i--) {
                    if (parts.get(i).joins(near, far)) {
                        SplitMessage.Part earlier = parts.remove(i);
                        payload += earlier.payload();
                        wireBytes += earlier.wireBytes();
                    }
                }
                double memberRate = Math.min(senderLimits.memberRate(near), receiverLimits.memberRate(far));
                parts.add(new SplitMessage.Part(near, far, payload, wireBytes, memberRate));
            }
        }
        return parts.toArray(new SplitMessage.Part[0]);
    }

    /** A stream pays for the half-empty last packet of every message. A lone message has that in its extra time. */
    private double wireBytes(Stripe stripe, boolean inStream) {
        Wire wire =
                timing == null ? null : timing.wire(stripe.near(), stripe.far()).orElse(null);
        if (wire == null || stripe.bytes() == 0) {
            return (double) stripe.bytes();
        }
        return inStream
                ? wire.seconds(stripe.bytes()) * wire.lineRate().toBytesPerSecond()
                : (double) stripe.bytes() / wire.framing().efficiency();
    }

    /** The time that {@code simulate} gives, less the part of it that the shared resources will count. */
    private double extraSeconds(Split split, Timing times) {
        double[] sent = new double[senderRails.size()];
        double[] received = new double[receiverRails.size()];
        double onMembers = 0;
        for (SplitMessage.Part stripe : meanByRails(List.of(split), false)) {
            sent[stripe.senderRail()] += stripe.wireBytes();
            received[stripe.receiverRail()] += stripe.wireBytes();
            onMembers = Math.max(onMembers, stripe.wireBytes() / stripe.memberRate());
        }
        double onWires = Math.max(onMembers, Math.max(senderLimits.seconds(sent), receiverLimits.seconds(received)));
        return times.transfer(split)
                .map(alone -> Math.max(0, alone.time().seconds() - onWires))
                .orElse(Double.NaN);
    }

    private static Optional<Finding> lostRails(Side side) {
        List<String> lost = new ArrayList<>();
        String why = "";
        for (Rail rail : side.rails()) {
            Idle idle = side.idle(rail).orElse(null);
            if (idle != null && idle.reason() == Idle.Reason.NOT_IN_RELEASE) {
                lost.add(rail.name());
                why = idle.why();
            }
        }
        return lost.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.error(
                        RuleId.BTL_NOT_IN_RELEASE,
                        "Hosts like " + side.host().name() + " run this traffic without " + Listing.and(lost) + ": "
                                + why + "."));
    }

    /** What casts doubt on the times. */
    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        Optional<Remark> refusal = connection.obstacle();
        if (refusal.isPresent()) {
            findings.add(Finding.error(RuleId.JOB_CANNOT_START, refusal.get().text() + " MPI_Init fails."));
        }
        if (connection.pml().isInDoubt()) {
            findings.add(Finding.warning(
                    RuleId.TRAFFIC_NOT_MODELLED,
                    connection.pml().rival() + " would probably carry this job. These times hold only with --mca pml "
                            + connection.pml().simulated() + "."));
        }
        connection.sides().forEach(side -> lostRails(side).ifPresent(findings::add));
        connection.deadEnds().forEach(end -> findings.add(end.finding()));
        Split split = hazardous;
        if (split != null) {
            Hazard hazard = requireNonNull(split.hazard());
            String from = connection.from();
            String to = connection.to();
            findings.add(Finding.error(
                            hazard.rule(),
                            "A message of " + split.size() + " from a host like " + from + " to one like " + to
                                    + " may " + (hazard.crashes() ? "crash" : "hang")
                                    + " the job. It is timed as if it did not.")
                    .withAdvice("see why with simulate --from " + ShellWords.quote(from) + " --to "
                            + ShellWords.quote(to) + " --sizes " + split.size().bytes()));
        }
        return findings;
    }
}
