package org.btlsim.reports.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Unit;
import org.junit.jupiter.api.Test;

class ScaleTest {
    @Test
    void countsSizesInPowersOfTwo() {
        assertThat(labels(Axis.messageSize(), 5, 1, 1 << 20))
                .containsExactly("1 B", "16 B", "256 B", "4 KiB", "64 KiB", "1 MiB");
        assertThat(labels(Axis.linear("RAM", Unit.BYTES), 4, 3.9e9))
                .containsExactly("0 B", "1 GiB", "2 GiB", "3 GiB", "4 GiB");
    }

    @Test
    void endsSharesAtAHundredPercentDespiteRounding() {
        assertThat(labels(Axis.linear("Share", Unit.FRACTION), 2, 1.0000000000000002))
                .containsExactly("0%", "50%", "100%");
    }

    @Test
    void givesTimesTheirUnit() {
        assertThat(labels(Axis.log("Time", Unit.SECONDS), 4, 2e-5, 0.004))
                .containsExactly("10 us", "100 us", "1 ms", "10 ms");
    }

    @Test
    void neverSplitsAWholeThing() {
        assertThat(labels(Axis.linear("Hosts", Unit.COUNT), 10, 2)).containsExactly("0", "1", "2");
    }

    @Test
    void leavesZeroOffALogarithmicAxis() {
        assertThat(Scale.spanning(Axis.messageSize(), DoubleStream.of(0, 8, Double.NaN, 64)))
                .isEqualTo(new Scale(Axis.messageSize(), 8, 64));
    }

    private static List<String> labels(Axis axis, int most, double... values) {
        return Scale.spanning(axis, DoubleStream.of(values)).rounded().ticks(most).stream()
                .map(axis.unit()::format)
                .toList();
    }
}
