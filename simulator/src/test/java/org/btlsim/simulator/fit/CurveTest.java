package org.btlsim.simulator.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.btlsim.simulator.scenario.Benchmark.Traffic.PING_PONG;

import java.util.List;
import java.util.Random;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;

class CurveTest {
    private static List<String> rules(Curve curve) {
        return curve.findings().stream().map(Finding::rule).toList();
    }

    @Test
    void spendsOneSegmentOnOneLine() {
        Curve curve = Curve.of(Sweeps.of(PING_PONG, Sweeps::oneLine));
        assertThat(curve.segments()).hasSize(1);
        assertThat(curve.segments().get(0).latency().toMicros()).isCloseTo(2, withinPercentage(1e-6));
        assertThat(curve.segments().get(0).secondsPerByte()).isCloseTo(1e-9, withinPercentage(1e-6));
        assertThat(curve.findings()).isEmpty();
    }

    @Test
    void findsAChangeOfProtocolAndItsDip() {
        Curve curve = Curve.of(Sweeps.of(PING_PONG, Sweeps::twoProtocols));
        assertThat(curve.segments()).extracting(Segment::from).containsExactly(Size.ofBytes(1), Size.ofKiB(32));
        assertThat(curve.segments().get(1).latency().toMicros()).isCloseTo(30, withinPercentage(1e-6));
        // 16 KiB take 18.384 us, 891 MB/s; 32 KiB take 46.384 us, 706 MB/s; 64 KiB take 62.768 us, 1044 MB/s.
        assertThat(curve.findings())
                .singleElement()
                .satisfies(
                        dip -> assertThat(dip.message())
                                .startsWith(
                                        "The rate falls by 21% from 16 KiB to 32 KiB (891 MB/s to 706 MB/s) and recovers at 64 KiB"));
    }

    @Test
    void saysWhenAFallDoesNotRecover() {
        Curve curve = Curve.of(Sweeps.of(PING_PONG, size -> Sweeps.oneLine(size) * (size < 1 << 20 ? 1 : 2)));
        assertThat(curve.dips())
                .singleElement()
                .satisfies(dip -> assertThat(dip.recovery()).isNull());
    }

    @Test
    void keepsLatencyFromGoingNegative() {
        // The free line through these, 2 ns a byte less 1 us, would start below zero.
        Curve curve = Curve.of(Sweeps.of(PING_PONG, LongStream.of(1000, 2000, 4000), size -> size * 2e-9 - 1e-6));
        assertThat(curve.segments().get(0).latency().seconds()).isZero();
        assertThat(curve.segments().get(0).secondsPerByte()).isBetween(1e-9, 1.75e-9);
    }

    /** Each time is off by up to 8%, so two rates differ by 15% at the most, and the curve has no protocol to change. */
    @Test
    void seldomNamesACauseForWhatIsOnlyScatter() {
        Random random = new Random(16);
        List<Dip> dips = IntStream.range(0, 100)
                .mapToObj(run ->
                        Curve.of(Sweeps.of(PING_PONG, size -> Sweeps.oneLine(size) * random.nextDouble(0.92, 1.08))))
                .flatMap(curve -> curve.dips().stream())
                .toList();

        assertThat(dips).hasSizeGreaterThan(5);
        assertThat(dips)
                .filteredOn(dip -> dip.shape() == Dip.Shape.CLIMBS || dip.shape() == Dip.Shape.STAYS)
                .hasSizeLessThan(dips.size() / 5);
    }

    @Test
    void warnsOfNoiseInPlaceOfDips() {
        Curve curve = Curve.of(
                Sweeps.of(PING_PONG, size -> Sweeps.oneLine(size) * (1 + Long.numberOfTrailingZeros(size) % 2)));
        assertThat(rules(curve)).containsExactly("noisy-curve");
    }

    @Test
    void needsThreeDifferentSizes() {
        Curve curve = Curve.of(Sweeps.of(PING_PONG, LongStream.of(8, 8, 8, 16), Sweeps::oneLine));
        assertThat(curve.segments()).isEmpty();
        assertThat(rules(curve)).containsExactly("too-short-to-fit");
    }

    @Test
    void placesABreakInALongTableToWithinOnePercentOfItsRows() {
        LongStream sizes = LongStream.rangeClosed(1, 4000).map(step -> step * 16);
        List<Segment> segments =
                Curve.of(Sweeps.of(PING_PONG, sizes, Sweeps::twoProtocols)).segments();
        assertThat(segments).anyMatch(segment -> Math.abs(segment.from().bytes() - 32768) <= 40 * 16);
    }

    private static String onlyMessage(LongToDoubleFunction seconds) {
        Curve curve = Curve.of(Sweeps.of(PING_PONG, seconds));
        assertThat(rules(curve)).containsExactly("bandwidth-dip");
        return curve.findings().get(0).message();
    }

    @Test
    void tellsTheCausesOfAFallApart() {
        assertThat(onlyMessage(size -> Sweeps.oneLine(size) + (size < 1 << 20 ? 0 : 4e-3)))
                .endsWith(
                        "and climbs again. That is the mark of a change of protocol, such as the one at the eager limit.");
        assertThat(onlyMessage(size -> Sweeps.oneLine(size) * (size < 1 << 20 ? 1 : 2)))
                .contains("outgrown a cache");
        assertThat(onlyMessage(size -> Sweeps.oneLine(size) + (size < 8192 ? 0 : size * 8e-9)))
                .contains("a slower protocol");
        assertThat(onlyMessage(size -> Sweeps.oneLine(size) * (size == 1 << 18 ? 1.17 : 1)))
                .contains("usually noise");
        assertThat(onlyMessage(size -> Sweeps.oneLine(size) * (size < 1 << 22 ? 1 : 3)))
                .contains("where the table ends");
    }

    @Test
    void findsACacheBeyondAProtocolThatNeverRecovers() {
        Curve curve = Curve.of(Sweeps.of(
                PING_PONG, size -> Sweeps.oneLine(size) * (size < 1 << 21 ? 1 : 3) + (size < 65536 ? 0 : 1e-4)));

        assertThat(curve.dips()).extracting(Dip::shape).containsExactly(Dip.Shape.CLIMBS, Dip.Shape.STAYS);
    }

    @Test
    void aCliffShowsThroughNoise() {
        Curve curve = Curve.of(Sweeps.of(
                PING_PONG,
                size -> Sweeps.oneLine(size) * (1 + Long.numberOfTrailingZeros(size) % 2 * 0.4)
                        + (size < 1 << 18 ? 0 : 4e-3)));

        assertThat(rules(curve)).containsExactly("noisy-curve", "bandwidth-dip");
        assertThat(curve.dips().get(0).bottom().size()).isEqualTo(Size.ofKiB(256));
    }

    @Test
    void oneWildPointIsNoise() {
        assertThat(rules(Curve.of(Sweeps.of(PING_PONG, size -> Sweeps.oneLine(size) * (size == 4096 ? 5 : 1)))))
                .containsExactly("noisy-curve");
    }
}
