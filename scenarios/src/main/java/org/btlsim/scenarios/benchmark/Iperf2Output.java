package org.btlsim.scenarios.benchmark;

import static org.btlsim.scenarios.benchmark.IperfOutput.bytesIn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;

/**
 * iperf 2, as text or with {@code -y C}. Nothing marks its summaries: one is a row that starts at second 0 and is not
 * followed by a later interval of the same stream. Each gives one point, as with iperf3.
 */
final class Iperf2Output {
    private static final String INTERVAL = "(?<start>\\d{1,9}\\.(?<decimals>\\d{1,6}))- ?[\\d.]{1,16}";
    private static final Pattern ROW =
            Pattern.compile("^(?:\\[ ?(?<id>\\*? ?\\d++|SUM(?:-\\d++)?|FD\\d++)\\] )?" + INTERVAL + " sec (?<bytes>"
                    + Figure.FORM + ") (?<bytesUnit>\\S+) (?<rate>" + Figure.FORM + ") (?<rateUnit>\\S+)");
    private static final Pattern CSV_ROW = Pattern.compile("^[\\d.:+-]{14,30}+,(?:[^,]*+,){4}(?<id>-?\\d++)," + INTERVAL
            + ",(?<bytes>\\d{1,18}),(?<rate>\\d{1,18})(?:,|$)");
    private static final Pattern BANNER =
            Pattern.compile("^Client connecting to |^Server listening on (?:TCP|UDP) |\\d connected with ");
    private static final Pattern BANNER_OF_IPERF3 =
            Pattern.compile("^Connecting to host |^Accepted connection |\\d connected to ");
    private static final Pattern SIDE = Pattern.compile("\\b(?:sender|receiver)\\b");

    /** Sizes are printed with three digits. */
    private static final double ROUNDING = 0.02;

    /** @param id of the stream; a star marks one that comes from the server */
    private record Total(Place place, String id, double bytes, double rate) {
        boolean isSum() {
            return id.startsWith("SUM") || id.equals("-1");
        }

        boolean isReverse() {
            return id.startsWith("*");
        }
    }

    private final List<Total> totals = new ArrayList<>();

    /** The streams whose latest row starts at 0, and may yet turn out to be just the first interval. */
    private final Map<String, Total> latest = new HashMap<>();

    private boolean hasBanner;
    private boolean awaitsServerReport;

    private Iperf2Output() {}

    static List<Benchmark> read(List<OutputLine> lines) {
        Iperf2Output reader = new Iperf2Output();
        lines.forEach(reader::read);
        return reader.withoutParts().stream()
                .map(total -> IperfOutput.onePoint(
                        total.isReverse() ? "iperf 2, reverse" : "iperf 2", total.bytes, total.rate, total.place))
                .toList();
    }

    private void read(OutputLine line) {
        hasBanner = line.find(BANNER).isPresent()
                || (hasBanner && line.find(BANNER_OF_IPERF3).isEmpty());
        awaitsServerReport |= line.text().endsWith("Server Report:");
        if (line.text().startsWith("Client connecting")) {
            latest.clear();
        }
        // iperf3 prints its times with two decimals, and iperf 2 with one or four but in a few versions of its -e.
        line.find(ROW)
                .filter(row -> (hasBanner || row.group("decimals").length() != 2)
                        && line.find(SIDE).isEmpty())
                .ifPresent(row ->
                        add(row, line, bytesIn(row.group("bytesUnit"), line), bytesIn(row.group("rateUnit"), line)));
        line.find(CSV_ROW).ifPresent(row -> add(row, line, 1, 1.0 / 8));
    }

    private void add(Matcher row, OutputLine line, double bytesUnit, double rateUnit) {
        String id = Objects.requireNonNullElse(row.group("id"), "").replace(" ", "");
        boolean fromStart = Double.parseDouble(row.group("start")) == 0;
        Total earlier = latest.remove(id);
        if (earlier != null && (!fromStart || awaitsServerReport)) {
            totals.remove(totals.lastIndexOf(earlier));
        }
        awaitsServerReport = false;
        double rate = Double.parseDouble(row.group("rate")) * rateUnit;
        if (fromStart && rate > 0 && !id.startsWith("FD")) {
            Total total = new Total(line.place(), id, Double.parseDouble(row.group("bytes")) * bytesUnit, rate);
            totals.add(total);
            latest.put(id, total);
        }
    }

    /** A sum stands for the streams before it that add up to it. One over both directions does not. */
    private List<Total> withoutParts() {
        List<Total> kept = new ArrayList<>();
        for (Total total : totals) {
            int first = kept.size();
            double left = total.isSum() ? total.bytes : 0;
            while (left > ROUNDING * total.bytes
                    && first > 0
                    && !kept.get(first - 1).isSum()) {
                left -= kept.get(--first).bytes;
            }
            List<Total> parts = kept.subList(first, kept.size());
            if (parts.stream().map(Total::isReverse).distinct().count() < 2) {
                parts.clear();
                kept.add(total);
            }
        }
        return kept;
    }
}
