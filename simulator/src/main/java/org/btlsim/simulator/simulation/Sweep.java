package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.units.Size;

/** Message sizes that show everything a connection does: a geometric series, and both sides of each change of protocol or rails. */
public final class Sweep {
    /** Where the default sweep ends, and the size that verdicts are given for. */
    public static final Size LARGE = Size.ofMiB(64);

    /** The sizes, both ends included, that a job's first message sends by one protocol. */
    public record Range(Size from, Size to, Protocol protocol) {}

    private final List<Range> ranges = new ArrayList<>();
    private final Connection connection;
    private final Datatype datatype;
    private final Size largest;

    Sweep(Connection connection, Datatype datatype, Size largest) {
        this.connection = connection;
        this.datatype = datatype;
        this.largest = largest;
        List<Size> ends = new ArrayList<>(connection.thresholds());
        ends.removeIf(end -> end.bytes() < 1 || end.compareTo(largest) >= 0);
        ends.add(largest);
        Size from = Size.ofBytes(1);
        for (Size to : ends) {
            Protocol protocol = firstMessage(to.bytes()).protocol();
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
        List<Size> coarse = List.copyOf(sizes);
        for (int i = 1; i < coarse.size(); i++) {
            addChangeOfRails(sizes, coarse.get(i - 1).bytes(), coarse.get(i).bytes());
        }
        return List.copyOf(sizes);
    }

    /** If more or fewer rails carry the larger size, finds the very byte at which that starts. */
    private void addChangeOfRails(Set<Size> sizes, long smaller, long larger) {
        int rails = stripes(smaller);
        if (stripes(larger) == rails) {
            return;
        }
        long low = smaller;
        long high = larger;
        while (high - low > 1) {
            long middle = (low + high) / 2;
            if (stripes(middle) == rails) {
                low = middle;
            } else {
                high = middle;
            }
        }
        sizes.add(Size.ofBytes(low));
        sizes.add(Size.ofBytes(high));
    }

    private int stripes(long bytes) {
        return firstMessage(bytes).stripes().size();
    }

    private Split firstMessage(long bytes) {
        return connection.newJob().send(Size.ofBytes(bytes), datatype);
    }
}
