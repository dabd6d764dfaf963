package org.btlsim.scenarios.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.scenario.Benchmark.Traffic;

/** ib_write_bw, ib_send_lat and the rest of perftest. */
final class PerftestOutput implements TableFormat {
    private static final Pattern TITLE = Pattern.compile("^(?:RDMA|Send|Atomic)[\\w ]{0,60} (?:BW|Latency) Test$");
    private static final Pattern HEADER = Pattern.compile("^#? ?bytes #iterations ");
    private static final Pattern COLUMN = Pattern.compile(" ?([^\\[\\]]{1,40}?) ?\\[([^\\[\\]]{0,40})\\]");
    private static final Pattern WHOLE_ROUND_TRIP = Pattern.compile("Read|Atomic");

    /** Bytes a second in each unit. What says MB/sec has always been MiB/sec, and says so since 24.07. */
    private static final Map<String, Double> RATES =
            Map.of("MB/sec", Figure.MEBI, "MiB/sec", Figure.MEBI, "Gb/sec", 1e9 / 8);

    private String title = "";

    @Override
    public Optional<RowLayout> read(OutputLine line) {
        line.find(TITLE).ifPresent(named -> title = named.group());
        return line.find(HEADER).map(header -> {
            List<Column> columns = new ArrayList<>();
            Matcher column = COLUMN.matcher(line.text().substring(header.end()));
            while (column.find()) {
                columns.add(new Column(2 + columns.size(), column.group(1), column.group(2)));
            }
            Columns layout = new Columns(title, line, columns);
            title = "";
            return layout;
        });
    }

    private record Column(int index, String name, String unit) {}

    private record Columns(String title, OutputLine header, List<Column> columns) implements RowLayout {
        private Optional<Column> named(String name) {
            return columns.stream().filter(column -> column.name().equals(name)).findFirst();
        }

        /** The peak column may be 0.00, and the mean time is swayed by outliers. */
        private Optional<Column> result() {
            return named("BW average").or(() -> named("t_typical")).or(() -> named("t_avg"));
        }

        @Override
        public int width() {
            return result().map(Column::index).orElse(2) + 1;
        }

        @Override
        public Optional<Benchmark> table(List<ResultRow> rows, Place place) {
            Column result = result().orElseThrow(() -> new BadInputException(
                    header.place(),
                    "unknown unit: the header has no BW average, t_typical or t_avg with its unit",
                    "keep the header on one line, as perftest prints it"));
            boolean streamed = result.name().startsWith("BW");
            List<Point> points = rows.stream()
                    .map(row -> streamed ? rateOf(row, result) : timeOf(row, result))
                    .toList();
            return Optional.of(
                    new Benchmark("perftest " + (title.isEmpty() ? "table" : title), traffic(streamed), points, place));
        }

        private Point rateOf(ResultRow row, Column average) {
            Double unit = RATES.get(average.unit());
            if (unit == null) {
                throw header.unknownUnit(average.unit(), "MB/sec, MiB/sec or Gb/sec");
            }
            int messages = named("MsgRate").map(Column::index).orElse(-1);
            return row.rate(row.figure(average.index()).times(unit), messages, Figure.MILLION, row.size(0))
                    .asRateAt(row.size(0));
        }

        private Point timeOf(ResultRow row, Column typical) {
            if (!typical.unit().equals("usec")) {
                throw header.unknownUnit(typical.unit(), "usec");
            }
            return row.figure(typical.index()).times(1e-6).asTimeAt(row.size(0));
        }

        private Traffic traffic(boolean streamed) {
            if (title.isEmpty()) {
                return Traffic.UNTITLED;
            }
            if (streamed) {
                return title.contains("Bidirectional") ? Traffic.TWO_WAY_STREAM : Traffic.STREAM;
            }
            return WHOLE_ROUND_TRIP.matcher(title).find() ? Traffic.ROUND_TRIP : Traffic.PING_PONG;
        }
    }
}
