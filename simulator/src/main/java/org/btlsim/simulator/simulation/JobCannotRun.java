package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Remark;
import org.jspecify.annotations.Nullable;

/** Finds a job that stops in MPI_Init, or whose two ranks cannot reach each other. */
final class JobCannotRun implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Connection connection = facts.connection();
        Optional<Remark> obstacle = connection.obstacle();
        if (obstacle.isPresent()) {
            Finding finding =
                    Finding.error(RuleId.JOB_CANNOT_START, obstacle.get().text() + " MPI_Init fails.");
            return List.of(
                    Facts.blame(finding, obstacle.get().setting(), null).withConsequence(Consequence.WILL_NOT_START));
        }
        if (!facts.usesBtls() || connection.hasPath()) {
            return List.of();
        }
        String message = "No BTL connects " + connection.sender().rank().host().name() + " and "
                + connection.receiver().rank().host().name() + ", so the job aborts when they first talk.";
        return List.of(Finding.error(RuleId.NO_PATH, message).withFix(fix(facts)));
    }

    /** The two switches that leave a BTL off by default. */
    private static @Nullable Fix fix(Facts facts) {
        for (Map<String, String> settings :
                List.of(Map.of("btl_openib_allow_ib", "1"), Map.of("btl_uct_memory_domains", "all"))) {
            if (facts.trial().and(settings).connection().carriesMessages()) {
                return new Fix.Settings(settings);
            }
        }
        return null;
    }
}
