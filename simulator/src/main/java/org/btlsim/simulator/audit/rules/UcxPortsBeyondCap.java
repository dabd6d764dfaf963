package org.btlsim.simulator.audit.rules;

import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.scenario.Rail;

/** Notes a list of more adapters than UCX stripes over by default. Other ranks may use the rest, so it is no fault. */
record UcxPortsBeyondCap(@Override RuleId id) implements JobRule {
    private static final String CAP = "UCX_MAX_RNDV_RAILS";
    private static final int DEFAULT_CAP = 2;

    @Override
    public Stream<Finding> check(JobSettings job) {
        if (job.rivalsOf(Namespace.UCX, UcxDeviceList.VARIABLE).isEmpty()
                || !job.configuration().components("pml").allows("ucx")
                || job.winners(Namespace.UCX).anyMatch(entry -> entry.name().contains("_MAX_RNDV_"))) {
            return Stream.empty();
        }
        UcxDeviceList devices =
                UcxDeviceList.of(new UcxConfiguration(job.setup().ucxVersion(), job.settings()));
        long adapters = devices.list().names().stream()
                .filter(UcxDeviceList::namesRdma)
                .map(Rail::deviceOf)
                .distinct()
                .count();
        if (devices.list().negated() || adapters <= DEFAULT_CAP) {
            return Stream.empty();
        }
        String message = UcxDeviceList.VARIABLE + " names " + adapters + " adapters, but UCX stripes a message over "
                + DEFAULT_CAP + " at most unless " + CAP
                + " is raised. Add the hosts' hardware to see what that costs.";
        return job.winners(Namespace.UCX)
                .filter(entry -> entry.name().equals(UcxDeviceList.VARIABLE))
                .map(entry ->
                        note(entry, message).withFix(new Fix.Settings(Map.of(), Map.of(CAP, Long.toString(adapters)))));
    }
}
