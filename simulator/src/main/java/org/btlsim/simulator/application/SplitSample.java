package org.btlsim.simulator.application;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Size;

/**
 * All the ways in which messages of one size may cross a connection.
 *
 * @param cycle the splits that repeat in the long run
 * @param others those that all such messages may get instead, in another order or by another kind of send
 */
record SplitSample(long size, List<Split> cycle, List<Split> others) {
    /** Some of the bytes of a split, such as those on one rail. */
    interface Measure extends ToDoubleFunction<Split> {}

    /** All bytes of a message that more than one rail carries. */
    static final Measure STRIPED = split -> split.stripes().stream()
                            .filter(stripe -> stripe.bytes() > 0)
                            .map(stripe -> stripe.near().name())
                            .distinct()
                            .count()
                    > 1
            ? (double) split.size().bytes()
            : 0;

    /** The bytes that go with the header of a rendezvous. */
    static final Measure FIRST_FRAGMENT = split -> split.protocol() == Protocol.EAGER
            ? 0
            : (double) split.stripes().get(0).bytes();

    /** Bytes leave by the interface that Linux routes them through, whichever one Open MPI chose. */
    static Measure leavingBy(Host sender, String rail) {
        return split -> {
            double bytes = 0;
            for (Stripe stripe : split.stripes()) {
                Rail exit = sender.detourOf(stripe.near()).orElse(stripe.near());
                bytes += exit.name().equals(rail) ? (double) stripe.bytes() : 0;
            }
            return bytes;
        };
    }

    static SplitSample of(Connection connection, long size, Datatype datatype) {
        Size bytes = Size.ofBytes(size);
        return new SplitSample(
                size, LongRun.of(connection, bytes, datatype).cycle(), connection.otherSplits(bytes, datatype));
    }

    /** The mean for one message. Short messages may all go one way; long ones are taken to share their turns evenly. */
    Range range(Measure measure) {
        double mean = cycle.stream().mapToDouble(measure).average().orElseThrow();
        DoubleSummaryStatistics any = others.stream().mapToDouble(measure).summaryStatistics();
        return new Range(Math.min(mean, any.getMin()), mean, Math.max(mean, any.getMax()));
    }

    /** What that many long messages may add to their mean or take from it, as a job need not end on a whole cycle. */
    Range unevenTurns(Measure measure, long messages) {
        if (cycle.size() == 1 || !others.isEmpty()) {
            return Range.ZERO;
        }
        DoubleSummaryStatistics each = cycle.stream().mapToDouble(measure).summaryStatistics();
        DoubleSummaryStatistics lead = new DoubleSummaryStatistics();
        double ahead = 0;
        for (Split split : cycle) {
            ahead += measure.applyAsDouble(split) - each.getAverage();
            lead.accept(ahead);
        }
        double swing = lead.getMax() - lead.getMin();
        return new Range(
                -Math.min(swing, (double) messages * (each.getAverage() - each.getMin())),
                0,
                Math.min(swing, (double) messages * (each.getMax() - each.getAverage())));
    }
}
