package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.jspecify.annotations.Nullable;

/** Finds a job that stops in MPI_Init. */
final class JobCannotStart implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        return facts.connection().obstacle().stream()
                .map(obstacle -> Facts.blame(
                                Finding.willNotStart(RuleId.JOB_CANNOT_START, obstacle.text() + " MPI_Init fails."),
                                obstacle.setting(),
                                null)
                        .withFix(
                                obstacle.cure() == null
                                        ? UcxNotUsed.widened(facts, obstacle).orElseGet(() -> fix(facts))
                                        : tried(obstacle.cure(), facts)))
                .toList();
    }

    private static @Nullable Fix tried(Fix cure, Facts facts) {
        return cure instanceof Fix.Settings settings
                ? facts.asFix(facts.trial().and(settings.mca())).orElse(null)
                : cure;
    }

    /** A host without RDMA has no better transport that UCX could have been kept from. */
    private static @Nullable Fix fix(Facts facts) {
        Connection connection = facts.connection();
        if (connection.pml().obstacle() == null
                || connection.sender().rails().stream().anyMatch(Rail::isRdma)) {
            return null;
        }
        return facts.asFix(facts.trial().and(Map.of("pml_ucx_tls", "any"))).orElse(null);
    }
}
