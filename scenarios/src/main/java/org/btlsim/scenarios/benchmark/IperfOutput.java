package org.btlsim.scenarios.benchmark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** iperf3 has no sweep of sizes: each run, and each direction of --bidir, is one point, of all the bytes received. */
final class IperfOutput {
    private static final Pattern SUMMARY = Pattern.compile("(?:\\[ ?(?<id>SUM|\\d+)\\])?(?:\\[(?<way>[TR]X)-[CS]\\])?"
            + " ?[\\d.]{1,12}- ?[\\d.]{1,12} sec (?<bytes>" + Figure.FORM + ") (?<bytesUnit>\\S+) (?<rate>"
            + Figure.FORM + ") (?<rateUnit>\\S+) .{0,80}?\\b(?<side>sender|receiver)\\b");
    private static final Pattern WRAPPED_SIDE = Pattern.compile("^(?:sender|receiver)\\b");
    private static final Pattern UNIT = Pattern.compile("([KMGT]?)(bits|Bytes)(?:/sec)?");
    private static final Pattern HEADER = Pattern.compile("\\[ ?ID\\](?:\\[Role\\])? Interval");
    private static final Pattern JSON_SUM = Pattern.compile("\"sum_received(_bidir_reverse)?\" ?: ?(\\{[^{}]*\\})?");

    /** The object of a sum is flat, and has fewer members than this. */
    private static final int LONGEST_SUM = 20;

    private IperfOutput() {}

    private record Summary(Place place, String way, boolean sum, boolean received, double bytes, double rate) {
        Benchmark table() {
            String title = "iperf3" + (way.isEmpty() ? "" : ", " + way) + (received ? "" : ", as the sender counted");
            return onePoint(title, bytes, rate, place);
        }
    }

    static Benchmark onePoint(String title, double bytes, double rate, Place place) {
        Point point = Point.ofRate(Size.ofBytes(Math.round(bytes)), Bandwidth.ofBytesPerSecond(rate));
        return new Benchmark(title, Traffic.STREAM, List.of(point), place);
    }

    static List<Benchmark> read(List<OutputLine> lines) {
        List<Benchmark> tables = new ArrayList<>();
        List<Summary> run = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            OutputLine line = lines.get(i);
            Optional<Summary> summary = summaryOf(unwrapped(lines, i));
            if (line.find(HEADER).isPresent() || (summary.isPresent() && startsAnother(run, summary.get(), lines))) {
                tables.addAll(tablesOf(run));
                run.clear();
            }
            summary.ifPresent(run::add);
            if (line.text().contains("\"sum_received")) {
                tables.addAll(jsonTables(lines.subList(i, Math.min(lines.size(), i + LONGEST_SUM))));
            }
        }
        tables.addAll(tablesOf(run));
        return tables;
    }

    /** A summary is wider than mail allows, which moves its last word to the next line. */
    private static OutputLine unwrapped(List<OutputLine> lines, int index) {
        OutputLine line = lines.get(index);
        return index + 1 == lines.size()
                ? line
                : lines.get(index + 1)
                        .find(WRAPPED_SIDE)
                        .map(side -> new OutputLine(line.place(), line.text() + " " + side.group()))
                        .orElse(line);
    }

    /** People often paste only the last lines of each run, with words between them. */
    private static boolean startsAnother(List<Summary> run, Summary next, List<OutputLine> lines) {
        if (run.isEmpty()) {
            return false;
        }
        Summary last = run.get(run.size() - 1);
        return lines.subList(last.place().line(), next.place().line() - 1).stream()
                .filter(line -> line.find(WRAPPED_SIDE).isEmpty())
                .map(OutputLine::text)
                .anyMatch(text -> !text.isEmpty() && !text.contains("["));
    }

    private static Optional<Summary> summaryOf(OutputLine line) {
        if (!line.text().contains(" sec ")) {
            return Optional.empty();
        }
        return line.find(SUMMARY)
                .map(row -> new Summary(
                        line.place(),
                        row.group("way") == null ? "" : row.group("way"),
                        "SUM".equals(row.group("id")),
                        row.group("side").equals("receiver"),
                        Double.parseDouble(row.group("bytes")) * bytesIn(row.group("bytesUnit"), line),
                        Double.parseDouble(row.group("rate")) * bytesIn(row.group("rateUnit"), line)));
    }

    /** Bits are decimal and Bytes binary. */
    static double bytesIn(String written, OutputLine line) {
        Matcher unit = UNIT.matcher(written);
        if (!unit.matches()) {
            throw line.unknownUnit(written, "bits/sec or Bytes/sec, with K, M, G or T");
        }
        int power = unit.group(1).isEmpty() ? 0 : "KMGT".indexOf(unit.group(1)) + 1;
        return unit.group(2).equals("bits") ? Math.pow(1000, power) / 8 : Math.pow(1024, power);
    }

    /** The sum of parallel streams if there is one; the receiver's count unless the run was cut short of it. */
    private static List<Benchmark> tablesOf(List<Summary> run) {
        List<Summary> counted =
                run.stream().filter(summary -> summary.rate() > 0).toList();
        Comparator<Summary> worth = Comparator.comparing(Summary::sum).thenComparing(Summary::received);
        Map<String, Summary> best = counted.stream()
                .collect(Collectors.toMap(Summary::way, summary -> summary, BinaryOperator.maxBy(worth)));
        return counted.stream()
                .filter(summary -> worth.compare(summary, best.getOrDefault(summary.way(), summary)) == 0)
                .map(Summary::table)
                .toList();
    }

    /** Only the sums are parsed, so that JSON too may be quoted, cut short or one of several. */
    private static List<Benchmark> jsonTables(List<OutputLine> lines) {
        OutputLine first = lines.get(0);
        Matcher sum = JSON_SUM.matcher(lines.stream().map(OutputLine::text).collect(Collectors.joining(" ")));
        List<Benchmark> tables = new ArrayList<>();
        while (sum.find() && sum.start() < first.text().length()) {
            String way = sum.group(1) == null ? "" : "reverse";
            double bytes = number(sum.group(2), "bytes", first);
            double rate = number(sum.group(2), "bits_per_second", first) / 8;
            tables.add(new Summary(first.place(), way, true, true, bytes, rate).table());
        }
        return tables;
    }

    private static double number(@Nullable String object, String name, OutputLine line) {
        try (JsonParser parser = new JsonFactory().createParser(object == null ? "" : object)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isNumeric()
                        && name.equals(parser.currentName())
                        && parser.getDoubleValue() >= 0
                        && parser.getDoubleValue() < 1e18) {
                    return parser.getDoubleValue();
                }
            }
        } catch (IOException broken) {
            // Refused below, like a sum that lacks the number.
        }
        throw new BadInputException(
                line.place(), "iperf3's sum has no readable " + name, "give the output of iperf3 -J in full");
    }
}
