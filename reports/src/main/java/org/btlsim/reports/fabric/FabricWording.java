package org.btlsim.reports.fabric;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.KernelTcp;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** How the fabric's reports spell figures and hosts. */
final class FabricWording {
    static final String UNKNOWN = "unknown";

    private static final int LONGEST_TAG = 22;

    private FabricWording() {}

    static String rate(@Nullable Bandwidth rate) {
        return rate == null ? UNKNOWN : rate.toString();
    }

    static String link(@Nullable Link link) {
        return link == null ? UNKNOWN : link.toString();
    }

    /** Its BTL if the scenario names one, else what it is. */
    static String kind(Rail rail) {
        return rail.hardwareOnly() && rail.isRdma() ? rail.layer().label() : rail.btl();
    }

    static String ratio(OptionalDouble ratio) {
        return ratio.isPresent() ? Numbers.upTo(2, ratio.getAsDouble()) + ":1" : "-";
    }

    /** Short enough for a box or an axis. */
    static String tag(List<String> names) {
        String few = Roster.inRanges(names, 3);
        return few.length() <= LONGEST_TAG ? few : Roster.inRanges(names, 1);
    }

    static String tag(HostClass hosts) {
        return hosts.label() + ": " + tag(hosts.names());
    }

    static String between(HostClass sender, HostClass receiver) {
        return sender == receiver ? "within " + sender.label() : sender.label() + " to " + receiver.label();
    }

    /** A row for each figure that either side has. */
    static void addSideBySide(Table.Builder table, Map<String, String> first, Map<String, String> second) {
        Set<String> names = new LinkedHashSet<>(first.keySet());
        names.addAll(second.keySet());
        names.forEach(name -> table.row(name, first.getOrDefault(name, "-"), second.getOrDefault(name, "-")));
    }

    /** What a verdict opens with if parts were taken out. */
    static String afterFailure(List<String> failed) {
        return failed.isEmpty() ? "" : "With " + Roster.inBrief(failed) + " failed: ";
    }

    /** Whether a job may not run at all, or not as the scenario has it. */
    static boolean isFault(Finding finding) {
        return finding.severity() == Severity.ERROR || (finding.isSerious() && RuleId.FATAL.contains(finding.id()));
    }

    /** The first fault or, failing that, the first warning. */
    static Optional<Finding> gravest(List<Finding> findings) {
        return findings.stream()
                .filter(Finding::isSerious)
                .min(Comparator.comparing(Finding::severity).thenComparing(finding -> !isFault(finding)));
    }

    /** What a verdict adds if its figures rest on kernel TCP filling a very fast link. */
    static Optional<String> tcpCaution(List<Finding> findings) {
        return RuleId.TCP_AT_LINE_RATE
                .firstIn(findings)
                .map(finding -> "The figures assume that a socket of kernel TCP carries over "
                        + KernelTcp.FASTEST_FILLED + ", which it seldom does.");
    }

    /** Such as "Open MPI 5.0.10, UCX 1.18.1". */
    static String software(Scenario scenario, Optional<UcxVersion> ucx) {
        return "Open MPI " + scenario.release()
                + ucx.map(version -> ", UCX " + version.name()).orElse("");
    }

    /** A caption that admits to a shortened table. */
    static String firstOf(int shown, int all, String what) {
        return all <= shown ? "" : "The " + shown + " " + what + " of " + Numbers.grouped(all) + "; JSON has them all";
    }
}
