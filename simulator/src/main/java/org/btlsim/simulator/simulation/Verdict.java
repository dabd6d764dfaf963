package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.tuning.Trial;
import org.jspecify.annotations.Nullable;

/** The few sentences that a reader in a hurry needs. They start with the worst thing found. */
final class Verdict {
    /** The way back is worth a sentence if it reaches less than this part of what the way there does. */
    private static final double AS_GOOD = 0.97;

    private final Direction there;
    private final @Nullable Direction back;
    private final Connection connection;

    /** The findings of the way there are all of them, worst first. */
    Verdict(Direction there, @Nullable Direction back) {
        this.there = there;
        this.back = back;
        this.connection = there.facts().connection();
    }

    /** With what is known of a real job, which comes first unless something worse was found. */
    List<String> paragraphs(List<String> onJob) {
        List<String> paragraphs = new ArrayList<>(paragraphs());
        boolean holds = connection.carriesMessages() && !connection.pml().isInDoubt() && worst().isEmpty();
        paragraphs.addAll(holds ? 0 : paragraphs.size(), onJob);
        return List.copyOf(paragraphs);
    }

    private List<String> paragraphs() {
        PmlChoice pml = connection.pml();
        if (connection.obstacle().isPresent()) {
            return List.of(
                    "The job cannot start. " + connection.obstacle().get().text());
        }
        if (!pml.isModelled()) {
            return List.of(BtlsBypassed.notModelled(pml) + onCm());
        }
        List<String> paragraphs = new ArrayList<>();
        if (pml.isInDoubt()) {
            paragraphs.add(pml.rival() + " would probably carry this job if it is built"
                    + (pml.engine() == Pml.OB1 ? ", and BTL weights would not apply." : ".")
                    + (pml.rival().equals("ucx") ? onUcx() : onCm()) + " What follows is for --mca pml "
                    + pml.simulated() + ".");
        }
        Optional<Finding> worst = worst();
        worst.map(this::withItsLike).ifPresent(paragraphs::add);
        boolean passesUcxBy = RuleId.UCX_NOT_USED.isIn(there.findings())
                && connection.sender().rails().stream().anyMatch(Rail::isRdma);
        paragraphs.add(onThroughput(worst) + (passesUcxBy && !pml.isInDoubt() ? onUcx() : ""));
        return paragraphs;
    }

    private String onCm() {
        Host host = connection.sender().host();
        boolean isCm = connection.pml().likely().equals("cm");
        return isCm ? " " + CmNic.of(there.facts().scenario(), host).sentence() : "";
    }

    /** What UCX would make of the same rails; nothing if it would not start on them. */
    private String onUcx() {
        Trial trial = there.facts().trial().and(Map.of("pml", "ucx"));
        if (trial.throughput().isEmpty() || trial.connection().pml().engine() != Pml.UCX) {
            return "";
        }
        Direction ucx = Direction.judged(trial, List.of());
        return " Under UCX " + there.facts().scenario().ucxVersion() + ", large messages would " + ucx.rateClause()
                + (ucx.isTimed() && ucx.fallsShort() ? ", and " + ucx.reachClause() : "") + ".";
    }

    /** A warning comes first only if the figures do not show it: where they fall short, they name their own cause. */
    private Optional<Finding> worst() {
        Optional<Finding> fatal = RuleId.FATAL.stream()
                .flatMap(rule -> rule.firstIn(there.findings()).stream())
                .findFirst();
        boolean showsLoss =
                there.isTimed() && (there.fallsShort() || slowWayBack().isPresent());
        return fatal.or(() -> there.findings().stream()
                .filter(finding -> finding.isSerious() && finding.id() != RuleId.NO_PATH)
                .filter(finding ->
                        finding.severity() == Severity.ERROR || finding.id() == RuleId.UCX_NOT_USED || !showsLoss)
                .findFirst());
    }

    private String withItsLike(Finding worst) {
        List<String> others = there.findings().stream()
                .filter(finding -> finding.id() == worst.id() && !finding.rail().equals(worst.rail()))
                .flatMap(finding -> finding.rail().stream())
                .distinct()
                .toList();
        return worst.message() + (others.isEmpty() ? "" : " The same goes for " + Listing.and(others) + ".");
    }

    private Optional<Direction> slowWayBack() {
        return Optional.ofNullable(back)
                .filter(way -> way.isTimed() && way.fallsShort() && way.reach() < AS_GOOD * there.reach());
    }

    private String onThroughput(Optional<Finding> worst) {
        if (!connection.hasPath()) {
            boolean isPartOfHost = connection.pml().engine() == Pml.OB1
                    && connection.sender().rails().stream().allMatch(rail -> rail.hardwareOnly() && rail.isRdma());
            return "The two ranks have no path to each other"
                    + (isPartOfHost ? " over these RDMA ports, and no IP interface is described." : ".");
        }
        if (connection.isUndefined()) {
            return "What Open MPI does here is undefined, so no split is given.";
        }
        if (!there.isTimed()) {
            String rails = connection.sender().rails().stream()
                    .filter(connection.sender()::carries)
                    .map(Rail::name)
                    .collect(Collectors.joining(", "));
            return "Open MPI keeps " + rails + " for this peer. There are no times, because "
                    + (connection.isOnOneHost() ? "the speed within a host is not modelled." : "a rate is unknown.");
        }
        String subject =
                worst.filter(finding -> RuleId.FATAL.contains(finding.id())).isPresent()
                        ? "If the job runs, large messages "
                        : "Large messages ";
        Direction slow = slowWayBack().orElse(null);
        // Beside a fault, 100% would read as a clean bill of health.
        String forward =
                there.fallsShort() || (worst.isEmpty() && slow == null) ? there.reachClause() : there.rateClause();
        String text = slow == null
                ? subject + forward + "."
                : subject + slow.name() + " " + slow.reachClause() + ". Those " + there.name() + " " + forward + ".";
        return KernelTcp.caution(there.facts())
                .map(caution -> text + " " + caution)
                .orElse(text);
    }
}
