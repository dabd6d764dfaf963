package org.btlsim.scenarios.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.assertj.core.data.Percentage;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.scenario.Benchmark;

/** Short ways to read a text and look at its tables. */
final class BenchmarkTables {
    /** Tighter than the 4.86% between the two megabytes, and than any column's rounding in these tests. */
    static final Percentage CLOSELY = Percentage.withPercentage(0.01);

    private BenchmarkTables() {}

    static List<Benchmark> all(String text) {
        return BenchmarkReader.readAll(TextFile.of("run.txt", text));
    }

    static Benchmark only(String text) {
        List<Benchmark> tables = all(text);
        assertThat(tables).hasSize(1);
        return tables.get(0);
    }

    static double bytesPerSecond(Benchmark table, int point) {
        return table.points().get(point).rate().toBytesPerSecond();
    }

    static List<Long> sizes(Benchmark table) {
        return table.points().stream().map(point -> point.size().bytes()).toList();
    }
}
