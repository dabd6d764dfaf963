package org.btlsim.scenarios.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.btlsim.simulator.text.Numbers;

/** The OSU micro-benchmarks, 2.x to 7.x. The result is the column after the size, and an MB is 10^6 bytes. */
final class OsuOutput implements TableFormat {
    private static final Pattern TITLE = Pattern.compile("^(?:# ?(?=OSU )|(?=OSU MPI))(.{0,100} [Tt]est\\b.{0,60})");
    private static final Pattern HEADER =
            Pattern.compile("^(?:# ?|(?=Size (?:Avg |Bi-)?(?:Bandwidth|Latency) ?\\(|Size MB/s))Size (.+)");
    private static final Pattern PAIRS = Pattern.compile("^# ?\\[ ?pairs: (\\d{1,9}) ?\\]");
    private static final Pattern UNIT = Pattern.compile("\\(([^()]*+)\\)|(?<![^ ])([^ (/]++/[^ ]++)");
    private static final Pattern BOTH_WAYS = Pattern.compile("(?i)\\bbi-?(directional|bandwidth)");
    private static final Pattern ONE_PAIR =
            Pattern.compile("(?i)(OSU|MPI(-\\w+)?|Multi|Multi-\\w+|Persistent|[ _]Put) Latency");
    private static final Pattern FETCH = Pattern.compile("(?i)[ _]Get Latency");
    private static final Set<String> MEGABYTES = Set.of("MB/s", "MB/sec", "MillionBytes/s", "MillionBytes/sec");
    private static final Set<String> MICROSECONDS = Set.of("us", "usec", "µs", "μs", "\uFFFDs");

    private String title = "";
    private boolean titleUsed;

    @Override
    public Optional<RowLayout> read(OutputLine line) {
        Optional<Matcher> named = line.find(TITLE);
        if (named.isPresent()) {
            title = named.get().group(1);
            titleUsed = false;
            return Optional.of(new Columns(title, line, ""));
        }
        line.find(PAIRS).ifPresent(pairs -> title += ", " + Numbers.count(Long.parseLong(pairs.group(1)), "pair"));
        // With several datatypes one title stands over several headers.
        titleUsed &= !line.text().startsWith("# Datatype");
        if (line.text().startsWith("# Uni-directional Bandwidth (")
                || line.text().equals("# Message Rate Profile")) {
            return Optional.of(new WindowMatrix(title, line));
        }
        return line.find(HEADER).map(header -> {
            Columns columns = new Columns(titleUsed ? "" : title, line, header.group(1));
            titleUsed = true;
            return columns;
        });
    }

    /** @param names the column header after Size; empty if there is only a title */
    private record Columns(String title, OutputLine header, String names) implements RowLayout {
        @Override
        public Optional<Benchmark> table(List<ResultRow> rows, Place place) {
            if (names.contains(" Size ")) {
                throw new BadInputException(header.place(), "two tables stand side by side", "put one below the other");
            }
            Matcher found = UNIT.matcher(names);
            if (!found.find()) {
                throw new BadInputException(
                        header.place(),
                        "unknown unit: the table's header names none",
                        "keep the benchmark's own line, such as \"# Size Bandwidth (MB/s)\"");
            }
            String unit = found.group(found.group(1) == null ? 2 : 1);
            boolean timed = MICROSECONDS.contains(unit);
            if (!timed && !MEGABYTES.contains(unit)) {
                throw header.unknownUnit(unit, "MB/s or us");
            }
            List<Point> points = rows.stream()
                    .map(row -> timed ? row.figure(1).times(1e-6).asTimeAt(row.size(0)) : rateOf(row))
                    .toList();
            return Optional.of(new Benchmark(
                    title.isEmpty() ? "OSU table" : title, timed ? timedTraffic() : streamedTraffic(), points, place));
        }

        private Point rateOf(ResultRow row) {
            Figure printed = row.figure(1).times(Figure.MILLION);
            return row.rate(printed, countsMessages() ? 2 : -1, 1, row.size(0)).asRateAt(row.size(0));
        }

        private boolean countsMessages() {
            return names.contains("Messages/s");
        }

        private Traffic streamedTraffic() {
            if (BOTH_WAYS.matcher(title + " " + names).find()) {
                return Traffic.TWO_WAY_STREAM;
            }
            return title.isEmpty() && !countsMessages() ? Traffic.UNTITLED : Traffic.STREAM;
        }

        private Traffic timedTraffic() {
            if (title.isEmpty()) {
                // Collectives always say Avg; osu_latency does only from 7.x on.
                return names.startsWith("Latency") ? Traffic.PING_PONG : Traffic.UNTITLED;
            }
            if (FETCH.matcher(title).find()) {
                return Traffic.ROUND_TRIP;
            }
            return ONE_PAIR.matcher(title).find() ? Traffic.PING_PONG : Traffic.OTHER;
        }
    }

    /** osu_mbw_mr -V prints a column for each window, the widest last; then all of it again as message rates. */
    private record WindowMatrix(String title, OutputLine header) implements RowLayout {
        @Override
        public Optional<Benchmark> table(List<ResultRow> rows, Place place) {
            List<Point> points = rows.stream()
                    .filter(ResultRow::hasDecimals)
                    .map(row ->
                            row.figure(row.width() - 1).times(Figure.MILLION).asRateAt(row.size(0)))
                    .toList();
            return header.text().contains("(MB/s") && !points.isEmpty()
                    ? Optional.of(new Benchmark(title + ", widest window", Traffic.STREAM, points, place))
                    : Optional.empty();
        }
    }
}
