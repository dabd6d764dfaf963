package org.btlsim.simulator.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuredRailTest {
    /** The table says 2 us + 1 ns a byte, as the benchmark counts. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "PING_PONG,      3, 1000, true",
        "ROUND_TRIP,     2, 1000, true",
        "STREAM,         3, 1000, false",
        "SEND_RECEIVE,   6,  500, true",
        "TWO_WAY_STREAM, 6,  500, false"
    })
    void givesOneMessageInOneDirection(Traffic traffic, double micros, double megabytes, boolean includesLatency) {
        MeasuredRail rail = MeasuredRail.of(Sweeps.of(traffic, Sweeps::oneLine));
        assertThat(rail.timeOf(Size.ofBytes(1000)).toMicros()).isCloseTo(micros, withinPercentage(1e-6));
        assertThat(rail.peak().toBytesPerSecond()).isCloseTo(megabytes * 1e6, withinPercentage(0.1));
        assertThat(rail.includesLatency()).isEqualTo(includesLatency);
    }

    @Test
    void takesASinglePointAsARate() {
        MeasuredRail rail = MeasuredRail.of(Sweeps.of(Traffic.STREAM, LongStream.of(3_000_000_000L), size -> 3));
        assertThat(rail.timeOf(Size.ofBytes(1_000_000)).seconds()).isCloseTo(1e-3, withinPercentage(1e-6));
    }

    @Property(seed = "1", tries = 50)
    void neverGetsQuickerWithSizeNorBeatsItsPeak(
            @ForAll @net.jqwik.api.constraints.Size(23) List<@DoubleRange(min = 0.2, max = 5) Double> noise) {
        MeasuredRail rail = MeasuredRail.of(Sweeps.of(
                Traffic.PING_PONG, size -> Sweeps.oneLine(size) * noise.get(Long.numberOfTrailingZeros(size))));
        double before = 0;
        for (long size = 0; size < 1 << 26; size += 1 + size / 3) {
            double seconds = rail.timeOf(Size.ofBytes(size)).seconds();
            assertThat(seconds)
                    .isGreaterThanOrEqualTo(Math.max(before, size / rail.peak().toBytesPerSecond()));
            before = seconds;
        }
    }
}
