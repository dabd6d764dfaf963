package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.simulation.RailView;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.DeclaredRail;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.units.Bandwidth;

/** The rails as the sender sees them, and as the receiver does if that differs. */
final class RailTables {
    private static final String UNKNOWN = "unknown";

    private RailTables() {}

    static void addTo(Document.Builder page, Simulation simulation) {
        Connection connection = simulation.connection();
        Table senders = table(simulation.rails(), simulation.timing(), longRun(simulation));
        Table receivers = table(simulation.receiverRails(), simulation.timing().reversed(), Optional.empty());
        int shared = receivers.columns().size();
        if (senders.rows().stream().map(row -> row.subList(0, shared)).toList().equals(receivers.rows())) {
            page.table(senders);
        } else {
            String role = connection.pml().usesBtls() ? ", whose weights divide puts" : ", for what it sends back";
            page.table(captioned(senders, "The sender, " + connection.from()));
            page.table(captioned(receivers, "The receiver, " + connection.to() + role));
        }
    }

    private static Table captioned(Table table, String caption) {
        return new Table(caption, table.columns(), table.rows());
    }

    /** Large messages in the long run, if one of them alone or the weights would give a wrong idea. */
    private static Optional<LongRun> longRun(Simulation simulation) {
        return simulation.trial().large().filter(run -> run.rotates() || departsFromWeights(run, simulation.rails()));
    }

    private static boolean departsFromWeights(LongRun run, List<RailView> rails) {
        return rails.stream()
                .anyMatch(
                        rail -> Math.abs(run.share(rail.name()) - rail.weight().orElse(0)) > 0.01);
    }

    private static Table table(List<RailView> rails, Timing timing, Optional<LongRun> longRun) {
        // Users set what ob1 believes of a rail. UCX works it out, so there only a departure from the link is news.
        PmlChoice pml = timing.connection().pml();

        boolean showsDeclared = pml.usesBtls() && pml.isModelled();
        Table.Builder table = Table.builder()
                .left("Rail", pml.usesBtls() ? "BTL" : "Transport")
                .right("Link");
        if (showsDeclared) {
            table.right("Declared").left("").right("Latency");
        }
        // Two ranks use one member of a bond, so what suits them would starve it of the host's other ranks.
        boolean bonded = timing.connection().sides().stream()
                .flatMap(side -> side.rails().stream())
                .anyMatch(rail -> rail.members() > 1);
        table.right("Weight", bonded ? "For two ranks" : "Should be");
        if (!pml.usesBtls()) {
            table.left("");
        }
        longRun.ifPresent(run -> table.right("Long-run share"));
        for (RailView rail : rails) {
            List<String> row = new ArrayList<>(List.of(
                    rail.name(),
                    rail.transport().orElse("-"),
                    rail.link().map(Bandwidth::toString).orElse(UNKNOWN)));
            if (showsDeclared) {
                row.addAll(declared(rail));
            }
            row.addAll(weights(rail, timing.capacity()));
            if (!pml.usesBtls()) {
                row.add(remark(rail));
            }
            longRun.ifPresent(run -> row.add(Numbers.percent(run.share(rail.name()))));
            table.row(row);
        }
        return table.build();
    }

    private static List<String> declared(RailView rail) {
        DeclaredRail figures = rail.figures().orElse(null);
        if (figures == null) {
            return List.of("-", "", "-");
        }
        Bandwidth rate = figures.bandwidth();
        String latency = Numbers.upTo(3, figures.latency().toMicros()) + " us";
        return rate == null
                ? List.of(UNKNOWN, "", latency)
                : List.of(rate.toString(), "(" + figures.origin() + ")", latency);
    }

    private static List<String> weights(RailView rail, Optional<Capacity> capacity) {
        if (rail.weight().isEmpty()) {
            return List.of("-", "-");
        }
        double weight = rail.weight().getAsDouble();
        return List.of(
                weight > 0 ? Numbers.percent(weight) : "idle",
                capacity.map(all -> all.fairWeight(rail.name()))
                        .filter(fair -> weight > 0 || fair > 0)
                        .map(Numbers::percent)
                        .orElse("-"));
    }

    private static String remark(RailView rail) {
        return rail.whyIdle()
                .or(() -> rail.figures()
                        .filter(figures ->
                                figures.bandwidth() != null && !figures.origin().equals(DeclaredRail.DETECTED))
                        .map(figures -> "counts as " + figures.bandwidth() + ", " + figures.origin()))
                .orElse("");
    }
}
