package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Table;
import org.btlsim.reports.document.Unit;
import org.btlsim.reports.document.XyChart;
import org.btlsim.simulator.application.Application;
import org.btlsim.simulator.application.Application.SizeGroup;
import org.btlsim.simulator.application.Profile;
import org.btlsim.simulator.application.Range;
import org.btlsim.simulator.application.RankPair;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.simulation.RailView;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Sweep;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Mix;
import org.btlsim.simulator.units.Size;

/** A recorded application in a report: its tables, its chart and its fields. */
record ApplicationSection(Simulation simulation, Application application) {
    /** The shortest messages, up to this part of the bytes, share one row of the table and have no bars. */
    private static final double MINOR = 0.001;

    /** The gap on each side of a bar, as a factor on the logarithmic axis. */
    private static final double GAP = 1.06;

    static Optional<ApplicationSection> of(Simulation simulation) {
        return simulation.application().map(application -> new ApplicationSection(simulation, application));
    }

    /** Nothing for a release whose monitoring has no histogram. */
    static void addHowToRecord(Document.Builder page, Simulation simulation) {
        if (simulation.knowsSplits() && simulation.connection().release().has(StripingTrait.MONITORS_SIZES)) {
            String which = simulation.application().isPresent() ? "another" : "a real";
            List<String> options =
                    Profile.recordingOptions(simulation.connection().sender().configuration());
            page.heading("Recording a profile")
                    .paragraph("To see this for " + which + " application, run it with these options of mpirun,"
                            + " then give btlsim --profile job:")
                    .code(String.join(" \\\n", options));
        }
    }

    boolean hasSplits() {
        return !application.groups().isEmpty();
    }

    void addTo(Document.Builder page) {
        if (!hasSplits()) {
            return;
        }
        page.table(shares())
                .chart(() -> chart("Bytes by message size, and their likely rails"))
                .table(sizes());
        page.paragraph("A profile does not hold the exact sizes of messages, their order or the calls that sent them,"
                + " so shares are ranges. The likely figures are for blocking sends of each row's mean size.");
    }

    private Table shares() {
        Table.Builder table = Table.builder()
                .caption("The application's bytes on each rail")
                .left("Rail")
                .right("Weight", "At least", "Likely", "At most");
        for (RailView rail : simulation.rails()) {
            Range share = shareOf(rail.name());
            table.row(
                    rail.name(),
                    Numbers.percent(rail.weight().orElse(0)),
                    Numbers.percent(share.least()),
                    Numbers.percent(share.likely()),
                    Numbers.percent(share.most()));
        }
        return table.build();
    }

    private Table sizes() {
        Table.Builder table = Table.builder()
                .caption("Its messages by size, and their likely split")
                .left("Size")
                .right("Messages", "Bytes");
        List<String> rails = carryingRails();
        rails.forEach(table::right);
        List<SizeGroup> groups = application.groups();
        int minor = application.mix().partsWithin(MINOR);
        if (minor > 0) {
            table.row(row("under " + end(groups.get(minor - 1)), groups.subList(0, minor), rails));
        }
        for (SizeGroup group : groups.subList(minor, groups.size())) {
            table.row(row(start(group) + " to " + end(group), List.of(group), rails));
        }
        return table.build();
    }

    private static List<String> row(String sizes, List<SizeGroup> groups, List<String> rails) {
        double bytes = bytesOf(groups);
        List<String> row = new ArrayList<>(List.of(
                sizes,
                Numbers.grouped(groups.stream()
                        .mapToLong(group -> group.messages().count())
                        .sum()),
                Size.ofBytes(Math.round(bytes)).toRoundedString()));
        for (String rail : rails) {
            double onRail =
                    groups.stream().mapToDouble(group -> group.bytesOn(rail)).sum();
            row.add(bytes == 0 ? "-" : Numbers.percent(onRail / bytes));
        }
        return row;
    }

    private static double bytesOf(List<SizeGroup> groups) {
        return new Mix(groups.stream().map(SizeGroup::messages).toList()).bytes();
    }

    private static Size start(SizeGroup group) {
        return Size.ofBytes(
                RankPair.smallest(RankPair.bucketOf(group.messages().size().bytes())));
    }

    /** The first size that is past the group. */
    private static Size end(SizeGroup group) {
        return Size.ofBytes(
                RankPair.largest(RankPair.bucketOf(group.messages().size().bytes())) + 1);
    }

    private List<String> carryingRails() {
        return simulation.rails().stream()
                .map(RailView::name)
                .filter(rail -> shareOf(rail).most() > 0)
                .toList();
    }

    private Range shareOf(String rail) {
        return application.share(rail).orElseThrow();
    }

    /** A bar for each bucket of the histogram, with the rails stacked in it. Needs {@link #hasSplits}. */
    Chart chart(String title) {
        XyChart.Builder chart = XyChart.builder(
                title, Axis.messageSize(), Axis.linear("Share of the application's bytes", Unit.FRACTION));
        List<SizeGroup> all = application.groups();
        List<SizeGroup> groups = all.subList(application.mix().partsWithin(MINOR), all.size());
        // The axis always shows the sizes at which striping usually starts.
        double first =
                (double) Math.min(start(groups.get(0)).bytes(), Size.ofKiB(1).bytes());
        double last = (double) Math.max(
                end(groups.get(groups.size() - 1)).bytes(), Size.ofMiB(1).bytes());
        for (Sweep.Range range : simulation.sweep().ranges()) {
            double from = Math.max(first, (double) range.from().bytes());
            double to = range.to().compareTo(Sweep.LARGE) < 0
                    ? Math.min(last, (double) range.to().bytes())
                    : last;
            if (from < to) {
                chart.band(from, to, range.protocol().label());
            }
        }
        for (String rail : carryingRails()) {
            List<Series.Point> points = new ArrayList<>(List.of(new Series.Point(first, 0)));
            for (SizeGroup group : groups) {
                double left = (double) start(group).bytes() * GAP;
                double right = (double) end(group).bytes() / GAP;
                double height =
                        group.bytesOn(rail) / (double) application.bytes().bytes();
                points.addAll(List.of(
                        new Series.Point(Math.nextDown(left), 0),
                        new Series.Point(left, height),
                        new Series.Point(right, height),
                        new Series.Point(Math.nextUp(right), 0)));
            }
            points.add(new Series.Point(last, 0));
            chart.add(Series.area(
                    rail + ": probably " + Numbers.percent(shareOf(rail).likely()),
                    SimulationCharts.colourOf(simulation, rail),
                    points));
        }
        return chart.build();
    }

    void write(Json json) {
        Optional<Application.Times> times = application.times();
        json.bytes("bytes", application.bytes())
                .number("messages", application.mix().messages())
                .array(
                        "rails",
                        simulation.rails(),
                        (item, rail) -> shares(item.text("name", rail.name()), application.share(rail.name())))
                .object("striped", fields -> shares(fields, application.striped()))
                .seconds("seconds", times.map(Application.Times::now).orElse(null))
                .seconds(
                        "balanced_seconds",
                        times.map(Application.Times::balanced).orElse(null))
                .seconds("ideal_seconds", times.map(Application.Times::ideal).orElse(null));
    }

    static void shares(Json json, Optional<Range> range) {
        json.number("least_share", range.map(Range::least).orElse(null))
                .number("likely_share", range.map(Range::likely).orElse(null))
                .number("most_share", range.map(Range::most).orElse(null));
    }

    /** The chart's figures: one row for each bucket and rail. */
    DataTable data() {
        return new DataTable(List.of("from_size", "below_size", "messages", "rail", "likely_bytes"), rows -> {
            for (SizeGroup group : application.groups()) {
                group.bytes()
                        .forEach((rail, bytes) -> rows.add(
                                start(group), end(group), group.messages().count(), rail, Math.round(bytes.likely())));
            }
        });
    }
}
