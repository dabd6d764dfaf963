package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Remark;

/** Finds a job that stops in MPI_Init. */
final class JobCannotStart implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Remark obstacle = facts.connection().obstacle().orElse(null);
        if (obstacle == null) {
            return List.of();
        }
        Finding finding = Finding.willNotStart(RuleId.JOB_CANNOT_START, obstacle.text() + " MPI_Init fails.");
        return List.of(Facts.blame(finding, obstacle.setting(), null)
                .withFix(fix(facts, obstacle).orElse(null)));
    }

    private static Optional<Fix> fix(Facts facts, Remark obstacle) {
        if (obstacle.cure() instanceof Fix.Settings settings) {
            return facts.asFix(facts.trial().and(settings.mca()));
        }
        Optional<Fix> fix = Optional.ofNullable(obstacle.cure()).or(() -> UcxNotUsed.widened(facts, obstacle));
        // A host without RDMA has no better transport that UCX could have been kept from.
        boolean mayTakeAny = facts.connection().pml().obstacle() != null
                && facts.connection().sender().rails().stream().noneMatch(Rail::isRdma);
        return fix.isEmpty() && mayTakeAny ? facts.asFix(facts.trial().and(Map.of("pml_ucx_tls", "any"))) : fix;
    }
}
