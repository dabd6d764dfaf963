package org.btlsim.scenarios.benchmark;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.btlsim.simulator.units.Time;

/**
 * The Intel MPI Benchmarks. Their Mbytes are 2^20 bytes up to 4.1 and 10^6 from 2018 on, under the same header, so
 * rates come from the times, and the printed ones only tell how many messages the test counts.
 */
final class ImbOutput implements TableFormat {
    private static final Pattern NAME = Pattern.compile("^#? ?Benchmarking ([\\w-]{1,60})(?: \\([\\d x]++\\))?$");
    private static final Pattern PROCESSES = Pattern.compile("^#? ?#processes = (\\d{1,9})");
    private static final Pattern MODE = Pattern.compile("^#? ?MODE: (NON-)?AGGREGATE$");
    private static final Pattern HEADER = Pattern.compile("^(?:Group )?(?:#?bytes )?#repetitions ");
    private static final Pattern SIZE = Pattern.compile("#?bytes");
    private static final Pattern TIME = Pattern.compile("t(?:_max|_pure)?\\[(.*)\\]");
    private static final Pattern RATE = Pattern.compile("(?!Msg/).*/.*");
    private static final Pattern MESSAGES = Pattern.compile("Msg/sec");

    private String name = "";
    private String processes = "";
    private String mode = "";
    private boolean titleUsed;

    @Override
    public Optional<RowLayout> read(OutputLine line) {
        line.find(NAME).ifPresent(named -> {
            name = named.group(1);
            processes = "";
            mode = "";
            titleUsed = false;
        });
        line.find(PROCESSES).ifPresent(count -> processes = count.group(1));
        // A one-sided test has one title over a table for each mode.
        line.find(MODE).ifPresent(named -> {
            mode = named.group(1) == null ? ", aggregate" : ", non-aggregate";
            titleUsed = false;
        });
        return line.find(HEADER).map(header -> {
            Columns columns =
                    titleUsed || name.isEmpty() ? Columns.of("", "IMB table", line) : Columns.of(name, title(), line);
            titleUsed = true;
            return columns;
        });
    }

    private String title() {
        String crowd = processes.isEmpty() || processes.equals("2") ? "" : ", " + processes + " processes";
        return "IMB " + name + crowd + mode;
    }

    /** The numbers are those of columns, or -1 for one that the table lacks. */
    private record Columns(String name, String title, OutputLine header, int size, int time, int rate, int messages)
            implements RowLayout {
        static Columns of(String name, String title, OutputLine header) {
            int size = header.indexOf(SIZE);
            int time = header.indexOf(TIME);
            int rate = header.indexOf(RATE);
            return new Columns(
                    name.replaceFirst("^Multi-", ""), title, header, size, time, rate, header.indexOf(MESSAGES));
        }

        @Override
        public int sizeColumn() {
            return Math.max(0, size);
        }

        @Override
        public int width() {
            return 1 + Math.max(Math.max(size, 1), time < 0 ? Math.max(rate, messages) : Math.max(time, rate));
        }

        @Override
        public Optional<Benchmark> table(List<ResultRow> rows, Place place) {
            if (size < 0) {
                return Optional.empty();
            }
            requireKnownUnits();
            // IMB-P2P, which alone prints both times and Msg/sec, gives one pair's time beside the rate of all ranks.
            boolean ofOnePair = time >= 0 && messages >= 0 && (name.isEmpty() || name.startsWith("PingP"));
            long counted = time < 0 || rate < 0 || ofOnePair ? messagesByName() : messagesCounted(rows);
            List<Point> points = time < 0
                    ? streamed(rows)
                    : rows.stream()
                            .map(row -> row.figure(time)
                                    .times(1e-6 / (double) counted)
                                    .asTimeAt(row.size(size)))
                            .toList();
            return Optional.of(new Benchmark(
                    title + (ofOnePair && title.endsWith("processes") ? ", each pair" : ""),
                    traffic(counted),
                    points,
                    place));
        }

        private void requireKnownUnits() {
            List<String> words = header.words();
            if (time >= 0 && !words.get(time).endsWith("[usec]")) {
                throw header.unknownUnit(words.get(time), "usec");
            }
            if (rate >= 0 && !words.get(rate).equalsIgnoreCase("Mbytes/sec")) {
                throw header.unknownUnit(words.get(rate), "Mbytes/sec");
            }
            if (time < 0 && (rate < 0 || messages < 0)) {
                throw new BadInputException(
                        header.place(),
                        "unknown unit: without a column of times or of Msg/sec, Mbytes could be 10^6 or 2^20 bytes",
                        "keep all of the table's columns");
            }
        }

        /** Sendrecv counts two messages in its time, Exchange four; either megabyte rounds to the same count. */
        private long messagesCounted(List<ResultRow> rows) {
            ResultRow fastest = Collections.max(
                    rows, Comparator.comparingDouble(row -> row.figure(rate).value()));
            double bytes = fastest.figure(rate).value() * fastest.figure(time).value();
            if (bytes == 0 || fastest.size(size).bytes() == 0) {
                return messagesByName();
            }
            return Math.max(1, Math.round(bytes / fastest.size(size).bytes()));
        }

        /** For a table without rates to tell by, as when mail has wrapped its last column. */
        private long messagesByName() {
            return Map.of("Sendrecv", 2, "Exchange", 4).getOrDefault(name, 1);
        }

        /** Uniband and Biband print no time, but their message rates tell which megabyte is meant. */
        private List<Point> streamed(List<ResultRow> rows) {
            double megabyte =
                    agreeing(rows, Figure.MEBI) > agreeing(rows, Figure.MILLION) ? Figure.MEBI : Figure.MILLION;
            return rows.stream().map(row -> streamed(row, megabyte)).toList();
        }

        private Point streamed(ResultRow row, double megabyte) {
            double perSecond = row.figure(messages).value();
            if (row.size(size).bytes() == 0 && perSecond > 0) {
                return Point.ofTime(row.size(size), Time.ofSeconds(1 / perSecond));
            }
            return row.rate(row.figure(rate).times(megabyte), messages, 1, row.size(size))
                    .asRateAt(row.size(size));
        }

        private long agreeing(List<ResultRow> rows, double megabyte) {
            return rows.stream()
                    .filter(row -> row.figure(rate)
                            .times(megabyte)
                            .agreesWith(row.figure(messages)
                                    .times((double) row.size(size).bytes())))
                    .count();
        }

        private Traffic traffic(long counted) {
            if (name.startsWith("PingPong")) {
                return Traffic.PING_PONG;
            }
            if (name.startsWith("PingPing") || name.startsWith("Bidir_")) {
                return Traffic.PING_PING;
            }
            if (name.startsWith("Unidir_")) {
                return title.endsWith("non-aggregate") ? Traffic.ROUND_TRIP : Traffic.STREAM;
            }
            return switch (name) {
                case "Sendrecv" -> Traffic.SEND_RECEIVE;
                case "Exchange", "Biband" -> Traffic.TWO_WAY_STREAM;
                case "Uniband" -> Traffic.STREAM;
                case "" -> rate < 0 ? Traffic.OTHER : unnamedTraffic(counted);
                default -> Traffic.OTHER;
            };
        }

        private static Traffic unnamedTraffic(long counted) {
            return counted == 1 ? Traffic.UNTITLED : counted == 2 ? Traffic.SEND_RECEIVE : Traffic.TWO_WAY_STREAM;
        }
    }
}
