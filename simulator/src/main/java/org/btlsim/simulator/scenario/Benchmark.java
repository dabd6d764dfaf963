package org.btlsim.simulator.scenario;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * One table of a benchmark's output.
 *
 * @param title the tool and test, for people
 * @param points by rising size; never empty
 * @param place where the table starts
 * @param gaps rows in which the benchmark printed no result
 */
public record Benchmark(String title, Traffic traffic, List<Point> points, Place place, List<Place> gaps) {
    public Benchmark {
        if (points.isEmpty()) {
            throw new IllegalArgumentException("A benchmark needs a point: " + title);
        }
        points = points.stream().sorted(Comparator.comparing(Point::size)).toList();
        gaps = List.copyOf(gaps);
    }

    public Benchmark(String title, Traffic traffic, List<Point> points, Place place) {
        this(title, traffic, points, place, List.of());
    }

    public Benchmark withGaps(List<Place> rows) {
        return new Benchmark(title, traffic, points, place, rows);
    }

    /** The point with the highest rate. */
    public Point peak() {
        return Collections.max(points, Comparator.comparing(Point::rate));
    }

    public Size largestSize() {
        return points.get(points.size() - 1).size();
    }

    /**
     * The result at one message size, as the benchmark counts it: both directions, if it sums them.
     *
     * @param time size / rate, which an empty message has too; zero if rounding left nothing of the result
     */
    public record Point(Size size, Bandwidth rate, Time time) {
        public static Point ofRate(Size size, Bandwidth rate) {
            double bytesPerSecond = rate.toBytesPerSecond();
            return new Point(size, rate, Time.ofSeconds(bytesPerSecond == 0 ? 0 : size.bytes() / bytesPerSecond));
        }

        public static Point ofTime(Size size, Time time) {
            double seconds = time.seconds();
            return new Point(size, Bandwidth.ofBytesPerSecond(seconds == 0 ? 0 : size.bytes() / seconds), time);
        }

        public boolean isTimed() {
            return time.seconds() > 0;
        }
    }

    /** What the benchmark sends, which decides what its rates and times mean. */
    public enum Traffic {
        PING_PONG("one message at a time", 1, true),
        /** A read or an atomic operation: the time includes the request's way there. */
        ROUND_TRIP("one request and its reply at a time", 1, true),
        PING_PING("one message each way at once, one direction counted", 1, true),
        SEND_RECEIVE("one message each way at once, both directions summed", 2, true),
        STREAM("streaming one way", 1, false),
        TWO_WAY_STREAM("streaming both ways, both directions summed", 2, false),
        /** Only the title tells osu_bw from osu_bibw. */
        UNTITLED("the title that says what was sent is missing", 1, false),
        /** A collective, or another test that is not of one path between two ranks. */
        OTHER("not a transfer between two ranks", 1, true);

        private final String description;
        private final int directions;
        private final boolean includesLatency;

        Traffic(String description, int directions, boolean includesLatency) {
            this.description = description;
            this.directions = directions;
            this.includesLatency = includesLatency;
        }

        public String description() {
            return description;
        }

        /** How many directions the rate adds up. */
        public int directions() {
            return directions;
        }

        /** False where many messages are in flight, so that a small one's time is the gap between two. */
        public boolean includesLatency() {
            return includesLatency;
        }
    }
}
