package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.units.Size;

/** Message sizes that show everything a connection does: a geometric series, and both sides of each protocol change. */
public final class Sweep {
    /** Where the default sweep ends, and the size that verdicts are given for. */
    public static final Size LARGE = Size.ofMiB(64);

    /** The sizes, both ends included, that a job's first message sends by one protocol. */
    public record Range(Size from, Size to, Protocol protocol) {}

    private final List<Range> ranges = new ArrayList<>();
    private final Size largest;

    Sweep(Connection connection, Datatype datatype, Size largest) {
        this.largest = largest;
        List<Size> ends = new ArrayList<>(connection.thresholds());
        ends.removeIf(end -> end.bytes() < 1 || end.compareTo(largest) >= 0);
        ends.add(largest);
        Size from = Size.ofBytes(1);
        for (Size to : ends) {
            Protocol protocol = connection.newJob().send(to, datatype).protocol();
            if (!ranges.isEmpty() && ranges.get(ranges.size() - 1).protocol() == protocol) {
                from = ranges.remove(ranges.size() - 1).from();
            }
            ranges.add(new Range(from, to, protocol));
            from = Size.ofBytes(to.bytes() + 1);
        }
    }

    public List<Range> ranges() {
        return Collections.unmodifiableList(ranges);
    }

    public List<Size> sizes(int perDoubling) {
        Set<Size> sizes = new TreeSet<>();
        for (int step = 0; Math.pow(2, (double) step / perDoubling) < (double) largest.bytes(); step++) {
            sizes.add(Size.ofBytes(Math.round(Math.pow(2, (double) step / perDoubling))));
        }
        for (Range range : ranges) {
            sizes.add(range.from());
            sizes.add(range.to());
        }
        return List.copyOf(sizes);
    }
}
