package org.btlsim.simulator.fabric.traffic;

import java.util.Arrays;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** When each flow ends. */
public final class FinishTimes {
    private final double[] seconds;
    private final double[] sorted;
    private final int last;
    private final double bytes;

    FinishTimes(double[] seconds, Flows flows) {
        this.seconds = seconds;
        double[] known = new double[seconds.length];
        int count = 0;
        int latest = -1;
        double delivered = 0;
        for (int flow = 0; flow < seconds.length; flow++) {
            if (!Double.isNaN(seconds[flow])) {
                known[count++] = seconds[flow];
                latest = latest < 0 || seconds[flow] > seconds[latest] ? flow : latest;
                delivered += flows.from(flow) == flows.to(flow) ? 0 : flows.totalBytes(flow);
            }
        }
        this.sorted = Arrays.copyOf(known, count);
        Arrays.sort(sorted);
        this.last = latest;
        this.bytes = delivered;
    }

    /** NaN for a flow that has no path, or whose time is unknown. */
    public double seconds(int flow) {
        return seconds[flow];
    }

    /** How many flows have a time. The methods below speak of those, and need at least one. */
    public int finished() {
        return sorted.length;
    }

    /** The flow that ends last. */
    public int lastFlow() {
        return last;
    }

    /** The time by which that fraction of the flows has ended. */
    public Time by(double fraction) {
        return Time.ofSeconds(sorted[Math.max(0, (int) Math.ceil(fraction * sorted.length) - 1)]);
    }

    /** What they carry from one host to another. */
    public Size bytes() {
        return Size.ofBytes(Math.round(bytes));
    }
}
