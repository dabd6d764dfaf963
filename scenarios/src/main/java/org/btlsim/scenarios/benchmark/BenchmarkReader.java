package org.btlsim.scenarios.benchmark;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.fit.MeasuredRail;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Traffic;

/** Finds the tables of benchmark results in a text, whatever else it holds. */
public final class BenchmarkReader {
    private BenchmarkReader() {}

    /** Every table, in the order written. A text with none is bad input. */
    public static List<Benchmark> readAll(TextFile file) {
        List<OutputLine> lines = OutputLine.allOf(file);
        List<Benchmark> tables = new ArrayList<>(HeadedTables.read(lines));
        tables.addAll(NetpipeOutput.read(lines));
        tables.addAll(IperfOutput.read(lines));
        tables.addAll(Iperf2Output.read(lines));
        if (tables.isEmpty()) {
            throw noTable(file, lines);
        }
        tables.sort(Comparator.comparingInt(table -> table.place().line()));
        return List.copyOf(tables);
    }

    /**
     * The table that a rail takes its behaviour from. Of several, that is the one closest to a single message in
     * one direction: a ping-pong, else a one-way stream, else any other. Two equally close are bad input.
     */
    public static Benchmark readForRail(TextFile file) {
        List<Benchmark> tables = readAll(file);
        List<Benchmark> usable = tables.stream()
                .filter(table -> MeasuredRail.objectionTo(table).isEmpty())
                .sorted(Comparator.comparingInt(BenchmarkReader::remoteness))
                .toList();
        if (usable.isEmpty()) {
            throw MeasuredRail.objectionTo(tables.get(0)).orElseThrow();
        }
        Benchmark closest = usable.get(0);
        if (usable.size() > 1 && remoteness(usable.get(1)) == remoteness(closest)) {
            throw new BadInputException(
                    usable.get(1).place(),
                    "this table and the one at line " + closest.place().line() + " could both stand for the rail",
                    "keep one of them in the file");
        }
        return closest;
    }

    private static int remoteness(Benchmark table) {
        return table.traffic() == Traffic.PING_PONG ? 0 : table.traffic() == Traffic.STREAM ? 1 : 2;
    }

    private static BadInputException noTable(TextFile file, List<OutputLine> lines) {
        for (OutputLine line : lines) {
            if (line.text().contains(" sec ") && line.text().contains("/sec")) {
                return new BadInputException(
                        line.place(),
                        "no table: this iperf run has no summary with a rate",
                        "let the run finish, and paste its last lines too");
            }
            if (ResultRow.of(line)
                    .filter(row -> row.width() > 1 && !row.hasText())
                    .isPresent()) {
                return new BadInputException(
                        line.place(),
                        "no table: these numbers have no header that gives their unit",
                        "paste the benchmark's output with its title and column header");
            }
        }
        return new BadInputException(
                file.place(),
                "no table of benchmark results was found",
                "give the output of OSU, IMB, NetPIPE, perftest or iperf, with its header and rows");
    }
}
