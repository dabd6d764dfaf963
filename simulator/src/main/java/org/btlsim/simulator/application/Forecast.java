package org.btlsim.simulator.application;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.application.SplitSample.Measure;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.tuning.Mix;
import org.btlsim.simulator.units.Size;

/** Bounds on where the bytes of a profile go over one connection, whose splits must be known. */
final class Forecast {
    /** Which sizes a range allows for within the buckets. */
    enum Sizes {
        /** Spread evenly around their mean. */
        PLAUSIBLE,
        /** Any that add up to the bytes, even if all lie at the ends of their buckets. */
        ANY
    }

    private static final int SAMPLES_PER_BUCKET = 8;

    /** Between two samples, a straight line is to be right to this part of the size. */
    private static final double TOLERANCE = 0.002;

    private final Connection connection;
    private final Datatype datatype;
    private final Map<String, Measure> rails = new LinkedHashMap<>();
    private final Map<Long, SplitSample> known = new HashMap<>();
    private final Map<Integer, NavigableMap<Long, SplitSample>> buckets = new HashMap<>();

    Forecast(Connection connection, Datatype datatype) {
        this.connection = connection;
        this.datatype = datatype;
        for (Rail rail : connection.sender().rails()) {
            rails.put(rail.name(), SplitSample.leavingBy(connection.sender().host(), rail.name()));
        }
    }

    /** The bytes on each of the sender's rails, in kernel order. */
    Map<String, Range> onRails(List<RankPair> pairs, Sizes sizes) {
        Map<String, Range> bytes = new LinkedHashMap<>();
        rails.forEach((rail, measure) -> bytes.put(rail, bytes(pairs, measure, sizes)));
        return bytes;
    }

    /** The same for messages whose sizes are known exactly. */
    Map<String, Range> onRails(Mix mix) {
        Map<String, Range> bytes = new LinkedHashMap<>();
        for (Mix.Part part : mix.parts()) {
            SplitSample sample = sample(part.size().bytes());
            rails.forEach((rail, measure) -> {
                Range all = sample.range(measure).times((double) part.count());
                bytes.merge(rail, all.plus(sample.unevenTurns(measure, part.count())), Range::plus);
            });
        }
        return bytes;
    }

    Range bytes(List<RankPair> pairs, Measure measure, Sizes sizes) {
        IntFunction<Envelope> upper = envelopes(sample -> sample.range(measure).most());
        IntFunction<Envelope> lower = envelopes(sample -> -sample.range(measure).least());
        Range all = new Range(0, likelyBytes(new Histogram(pairs).mix(), measure), 0);
        for (RankPair pair : pairs) {

            Range typical = ofTypicalSizes(pair, measure);
            List<Range> doubts = unevenTurns(pair, measure);
            doubts.add(new Range(-Envelope.most(pair, lower), 0, Envelope.most(pair, upper))
                    .plus(typical.times(-1))
                    .times(sizes == Sizes.ANY ? 1 : pair.plausibleSpread()));
            // Ranks of one program tend to send alike, so the doubts of their pairs add up in full.
            all = all.plus(typical)
                    .plus(
                            sizes == Sizes.ANY
                                    ? doubts.stream().reduce(Range.ZERO, Range::plus)
                                    : Range.ofIndependent(doubts));
        }
        return all;
    }

    /** That of each bucket, made when it is first needed. */
    private IntFunction<Envelope> envelopes(ToDoubleFunction<SplitSample> value) {
        Map<Integer, Envelope> made = new HashMap<>();
        return bucket ->
                made.computeIfAbsent(bucket, key -> new Envelope(samples(key).values(), value));
    }

    double likelyBytes(Mix mix, Measure measure) {
        double bytes = 0;
        for (Mix.Part part : mix.parts()) {
            bytes += (double) part.count()
                    * sample(part.size().bytes()).range(measure).likely();
        }
        return bytes;
    }

    /** The ends of the range if all messages of a bucket have its typical size. */
    private Range ofTypicalSizes(RankPair pair, Measure measure) {
        Range all = Range.ZERO;
        for (int bucket = 1; bucket < pair.buckets(); bucket++) {
            if (pair.count(bucket) > 0) {
                double size = pair.typicalSize(bucket);
                SplitSample low = samples(bucket).floorEntry((long) size).getValue();
                SplitSample high =
                        samples(bucket).ceilingEntry((long) Math.ceil(size)).getValue();
                double way = (size - (double) low.size()) / (double) Math.max(1, high.size() - low.size());
                Range one = low.range(measure)
                        .times(1 - way)
                        .plus(high.range(measure).times(way));
                all = all.plus(new Range(one.least(), 0, one.most()).times((double) pair.count(bucket)));
            }
        }
        return all;
    }

    /** For each bucket. */
    private List<Range> unevenTurns(RankPair pair, Measure measure) {
        List<Range> all = new ArrayList<>();
        for (int bucket = 1; bucket < pair.buckets(); bucket++) {
            if (pair.count(bucket) > 0) {
                SplitSample typical = samples(bucket)
                        .ceilingEntry((long) pair.typicalSize(bucket))
                        .getValue();
                all.add(typical.unevenTurns(measure, pair.count(bucket)));
            }
        }
        return all;
    }

    /** Enough sizes of a bucket that straight lines between them miss no change of protocol or of rails. */
    private NavigableMap<Long, SplitSample> samples(int bucket) {
        return buckets.computeIfAbsent(bucket, key -> {
            long smallest = RankPair.smallest(bucket);
            long largest = RankPair.largest(bucket);
            NavigableMap<Long, SplitSample> samples = new TreeMap<>();
            for (int step = 0; step <= SAMPLES_PER_BUCKET; step++) {
                samples.computeIfAbsent(smallest + (largest - smallest) * step / SAMPLES_PER_BUCKET, this::sample);
            }
            for (Size threshold : connection.thresholds()) {
                if (threshold.bytes() >= smallest && threshold.bytes() < largest) {
                    samples.computeIfAbsent(threshold.bytes(), this::sample);
                    samples.computeIfAbsent(threshold.bytes() + 1, this::sample);
                }
            }
            List<SplitSample> coarse = new ArrayList<>(samples.values());
            for (int i = 1; i < coarse.size(); i++) {
                refine(samples, coarse.get(i - 1), coarse.get(i));
            }
            return samples;
        });
    }

    private void refine(Map<Long, SplitSample> samples, SplitSample low, SplitSample high) {
        if (high.size() - low.size() < 2) {
            return;
        }
        SplitSample middle = sample((low.size() + high.size()) / 2);
        if (bends(SplitSample.STRIPED, low, middle, high)
                || rails.values().stream().anyMatch(measure -> bends(measure, low, middle, high))) {
            samples.put(middle.size(), middle);
            refine(samples, low, middle);
            refine(samples, middle, high);
        }
    }

    private static boolean bends(Measure measure, SplitSample low, SplitSample middle, SplitSample high) {
        Range ends = low.range(measure).plus(high.range(measure));
        Range between = middle.range(measure);
        double off = Math.max(Math.abs(ends.least() / 2 - between.least()), Math.abs(ends.most() / 2 - between.most()));
        return off > 1 + TOLERANCE * (double) middle.size();
    }

    private SplitSample sample(long size) {
        return known.computeIfAbsent(size, key -> SplitSample.of(connection, key, datatype));
    }
}
