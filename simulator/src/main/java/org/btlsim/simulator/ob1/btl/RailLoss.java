package org.btlsim.simulator.ob1.btl;

import java.util.List;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Rail;
import org.jspecify.annotations.Nullable;

/**
 * Rails that start-up leaves out although no list asked it to.
 *
 * @param why a clause
 * @param cure the change that should bring them back, not yet tried
 * @param isCertain false if Open MPI may as well keep them, as it goes by a variable that nothing sets
 */
public record RailLoss(
        RuleId rule, List<Rail> rails, String why, @Nullable Setting setting, Fix cure, boolean isCertain) {
    RailLoss(RuleId rule, List<Rail> rails, String why, @Nullable Setting setting, Fix cure) {
        this(rule, rails, why, setting, cure, true);
    }
}
