package org.btlsim.scenarios.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.btlsim.simulator.units.Size;

/**
 * NetPIPE 2.x and 3.x, from the terminal or from its output file. That file has no header, so a row is known by its
 * columns agreeing: size / time is the rate, in Mbps of 2^20 bits.
 */
final class NetpipeOutput {
    private static final double MBPS = Figure.MEBI / 8;
    private static final String SIZE = "(?<size>\\d{1,15})";
    private static final String RATE = "(?<rate>" + Figure.FORM + ")";
    private static final String SECONDS = "(?<time>\\d{1,6}\\.\\d{5,12})";
    private static final Pattern FILE_3 = Pattern.compile("^" + SIZE + " " + RATE + " " + SECONDS + "$");
    private static final Pattern FILE_2 = Pattern.compile("^" + SECONDS + " " + RATE + " \\d+ " + SIZE + "(?: \\S+)?$");
    private static final Pattern TERMINAL =
            Pattern.compile("^(?:\\d+: ?)?" + SIZE + " bytes \\d+ times --> (?:\\[\\d+\\] |\\d+: )?" + RATE
                    + " (?<rateUnit>\\S+) in (?<time>" + Figure.FORM + ") (?<timeUnit>\\S+)");
    private static final Pattern TERMINAL_START = Pattern.compile("\\d bytes \\d+ times\\b");
    private static final Pattern FILE_START = Pattern.compile("^\\d[\\d.]*+(?: [\\d.]| -?inf| -?nan|$)");
    private static final Map<String, Double> TIME_UNITS = Map.of("usec", 1e-6, "sec", 1.0);

    private final List<Benchmark> tables = new ArrayList<>();
    private final List<Result> run = new ArrayList<>();
    private final List<Place> gaps = new ArrayList<>();
    private boolean streaming;
    private int lastRow;

    /** @param doubled whether the rate is twice size / time, as on the terminal with -2 */
    private record Result(Place place, Size size, Figure rate, boolean doubled, boolean fromFile) {}

    private NetpipeOutput() {}

    static List<Benchmark> read(List<OutputLine> lines) {
        NetpipeOutput reader = new NetpipeOutput();
        lines.forEach(reader::read);
        reader.endRun();
        return reader.tables;
    }

    static boolean isRow(OutputLine line) {
        return resultOf(line).isPresent();
    }

    private void read(OutputLine line) {
        if (line.text().startsWith("Streaming in one direction")) {
            endRun();
            streaming = true;
        }
        Result result = resultOf(line).orElse(null);
        if (result == null) {
            noteGap(line);
            return;
        }
        if (!run.isEmpty() && result.size().compareTo(run.get(run.size() - 1).size()) < 0) {
            endRun();
            streaming = false;
        }
        run.add(result);
        lastRow = line.place().line();
    }

    /** A row that a warning or the end of the job has cut, or in a file one whose columns disagree. */
    private void noteGap(OutputLine line) {
        boolean inFile = !run.isEmpty() && run.get(0).fromFile() && line.place().line() == lastRow + 1;
        if (line.find(inFile ? FILE_START : TERMINAL_START).isPresent()) {
            gaps.add(line.place());
            lastRow = line.place().line();
        }
    }

    private static Optional<Result> resultOf(OutputLine line) {
        return line.find(FILE_3)
                .or(() -> line.find(FILE_2))
                .flatMap(row -> fileResult(line, row))
                .or(() -> line.find(TERMINAL).map(row -> terminalResult(line, row)));
    }

    private static Optional<Result> fileResult(OutputLine line, Matcher row) {
        Size size = Size.parse(row.group("size"));
        Figure printed = Figure.parse(row.group("rate")).times(MBPS);
        Figure seconds = Figure.parse(row.group("time"));
        return seconds.value() > 0 && seconds.rateOf(size).agreesWith(printed)
                ? Optional.of(
                        new Result(line.place(), size, seconds.rateOf(size).refinedBy(printed), false, true))
                : Optional.empty();
    }

    private static Result terminalResult(OutputLine line, Matcher row) {
        Double timeUnit = TIME_UNITS.get(row.group("timeUnit"));
        if (timeUnit == null || !row.group("rateUnit").equals("Mbps")) {
            throw line.unknownUnit(row.group(timeUnit == null ? "timeUnit" : "rateUnit"), "Mbps and usec");
        }
        Size size = Size.parse(row.group("size"));
        Figure printed = Figure.parse(row.group("rate")).times(MBPS);
        Figure seconds = Figure.parse(row.group("time")).times(timeUnit);
        if (seconds.value() == 0) {
            return new Result(line.place(), size, printed, false, false);
        }
        Figure oneWay = seconds.rateOf(size);
        boolean doubled = !oneWay.agreesWith(printed) && oneWay.times(2).agreesWith(printed);
        return new Result(line.place(), size, oneWay.times(doubled ? 2 : 1).refinedBy(printed), doubled, false);
    }

    private void endRun() {
        if (run.isEmpty()) {
            return;
        }
        boolean doubledSizes = hasDoubledSizes();
        boolean bothWays = doubledSizes || run.stream().anyMatch(Result::doubled);
        List<Point> points = run.stream()
                .map(result -> result.rate().asRateAt(Size.ofBytes(result.size().bytes() / (doubledSizes ? 2 : 1))))
                .toList();
        Traffic traffic = bothWays ? Traffic.SEND_RECEIVE : streaming ? Traffic.STREAM : Traffic.PING_PONG;
        tables.add(new Benchmark("NetPIPE", traffic, points, run.get(0).place(), gaps));
        run.clear();
        gaps.clear();
    }

    /** With -2 the file gives twice each size: 1, 2, 3 become 2, 4, 6, and the perturbation of 3 becomes 6. */
    private boolean hasDoubledSizes() {
        Set<Long> sizes = run.stream().map(result -> result.size().bytes()).collect(Collectors.toSet());
        return run.get(0).fromFile()
                && sizes.stream().allMatch(size -> size % 2 == 0)
                && (sizes.containsAll(List.of(2L, 4L, 6L))
                        || sizes.stream().anyMatch(size -> sizes.contains(size - 6) && sizes.contains(size + 6)));
    }
}
