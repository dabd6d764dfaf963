package org.btlsim.reports.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.FinalValue;
import org.btlsim.simulator.audit.Judgement;
import org.btlsim.simulator.audit.Upgrade;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.RailView;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/** An audit for people: the verdict, the findings, and then the values and files behind them. */
record AuditDocument(Audit audit, Judgement judgement, Document.Builder document) {
    static Document.Builder of(Audit audit) {
        return new AuditDocument(audit, audit.judgement(), Document.titled("Audit")).build();
    }

    private Document.Builder build() {
        document.subtitle("Open MPI " + audit.release() + (audit.isReleaseAssumed() ? " (assumed)" : ""));
        Tally all = new Tally(audit.findings());
        document.verdict(new Tally(judgement.findings()).faults("the job")
                + afterUpgrade()
                + all.asides(judgement.suppressed().size()));
        Table overview = all.byFileAndRule();
        if (overview.rows().size() > 1) {
            document.table(overview);
        }
        // Which settings count depends on the PML, so a reader needs to know it before the details.
        judgement.describePml().ifPresent(document::verdict);
        judgement.simulation().ifPresent(this::rails);
        if (audit.isReleaseAssumed()) {
            document.verdict("No release was given, so " + audit.release()
                    + " is assumed. Name yours with --openmpi, or add the output of ompi_info.");
        }
        document.findings(judgement.findings());
        Optional.ofNullable(audit.upgrade()).ifPresent(this::upgrade);
        return document.table(finalValues()).table(files());
    }

    private void rails(Simulation simulation) {
        String drivenBy = simulation.connection().pml().usesBtls() ? "BTL" : "Transport";
        Table.Builder table = Table.builder().left("Rail", drivenBy).right("Link", "Declared", "Weight");
        List<String> carrying = new ArrayList<>();
        for (RailView rail : simulation.rails()) {
            OptionalDouble weight = rail.weight();
            table.row(
                    rail.name(),
                    rail.transport().orElse("-"),
                    rail.link().map(AuditDocument::mbps).orElse("unknown"),
                    rail.declared().map(AuditDocument::mbps).orElse("-"),
                    weight.isPresent() ? Numbers.fixed(1, 100 * weight.getAsDouble()) + "%" : "-");
            if (weight.orElse(0) > 0) {
                carrying.add(rail.name());
            }
        }
        Scenario scenario = simulation.scenario();
        String between = scenario.hostCount() > 2 && scenario.groups().size() > 1
                ? "From " + simulation.connection().from() + " to "
                        + simulation.connection().to() + ", "
                : "";
        String selection =
                carrying.isEmpty() ? "" : between + "Open MPI sends over " + String.join(", ", carrying) + ". ";
        boolean hasErrors = judgement.findings().stream().anyMatch(finding -> finding.severity() == Severity.ERROR);
        String news = simulation.verdict().stream()
                .filter(paragraph ->
                        simulation.findings().stream().map(Finding::message).noneMatch(paragraph::startsWith))
                .collect(Collectors.joining(" "));
        document.verdict((hasErrors && simulation.runs() ? "Errors aside: " : "") + selection + news)
                .table(table.build());
    }

    private static String mbps(Bandwidth rate) {
        return Numbers.readable(Math.rint(rate.toMbps())) + " Mb/s";
    }

    private String afterUpgrade() {
        Upgrade upgrade = audit.upgrade();
        if (upgrade == null) {
            return "";
        }
        return " The upgrade to " + upgrade.release() + " adds "
                + (upgrade.findings().stream().noneMatch(Finding::isSerious)
                        ? "none."
                        : new Tally(upgrade.findings()).faults("the job"));
    }

    private void upgrade(Upgrade upgrade) {
        if (!upgrade.unjudged().isEmpty()) {
            document.verdict("btlsim has no table for " + String.join(", ", upgrade.unjudged())
                    + ", so check those with the new release's ompi_info.");
        }
        Table.Builder changes = Table.builder()
                .caption("Values that change")
                .left("Parameter", "Set at", "In " + audit.release(), "In " + upgrade.release());
        for (Upgrade.Change change : upgrade.changes()) {
            changes.row(
                    change.name(), change.place().toString(), orNoEffect(change.before()), orNoEffect(change.after()));
        }
        document.findings(upgrade.findings()).table(changes.build());
    }

    private static String orNoEffect(@Nullable String value) {
        return value == null ? "(no effect)" : value;
    }

    private Table finalValues() {
        Place launch = judgement.setup().lastJob().launch().place();
        Table.Builder table = Table.builder()
                .caption("Final values" + (launch == null ? "" : " of the launch at " + launch))
                .left("Parameter", "Value", "Set at", "Wins over");
        for (FinalValue value : judgement.values()) {
            String losers = value.losers().stream()
                    .map(loser -> loser.text() + " at " + loser.place())
                    .collect(Collectors.joining("; "));
            String none = value.isRefused() ? "(refused)" : "(unknown)";
            table.row(
                    value.name(),
                    Objects.requireNonNullElse(value.value(), none),
                    value.winner().place().toString(),
                    losers);
        }
        return table.build();
    }

    private Table files() {
        Table.Builder table = Table.builder().left("Input", "Read as");
        for (Source source : judgement.setup().sources()) {
            long launches = source.launches().stream()
                    .map(Launch::place)
                    .filter(Objects::nonNull)
                    .distinct()
                    .count();
            table.row(source.name(), source.kind() + (launches > 1 ? " with " + launches + " launches" : ""));
        }
        return table.build();
    }
}
