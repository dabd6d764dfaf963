package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Scenario;

/**
 * What happens when all flows start at once.
 *
 * @param ideal whether headers, latency and protocol costs were left out
 * @param failed the parts that were taken out
 * @param busiestLinks those that need longest for their bytes, in falling order
 */
public record Traffic(
        Scenario scenario,
        Flows flows,
        boolean ideal,
        List<String> failed,
        FinishTimes times,
        List<LinkLoad> busiestLinks,
        List<RailLoad> rails,
        List<Finding> findings) {

    /**
     * Runs the flows.
     *
     * @param flows among the hosts of that scenario
     * @param failed switches, hosts, rails ({@code host/rail}) and cables ({@code a..b}) to take out
     * @param progress told the fraction of the work that is done
     */
    public static Traffic of(
            Scenario scenario, Flows flows, boolean ideal, List<String> failed, DoubleConsumer progress) {
        Fabric fabric = Fabric.of(scenario).without(failed);
        TrafficRun run = new TrafficRun(fabric, flows, ideal);
        FinishTimes times = run.run(progress);
        List<Finding> findings = new ArrayList<>(run.findings());
        findings.addAll(Fabric.assumptions(scenario));
        return new Traffic(
                fabric.scenario(),
                flows,
                ideal,
                List.copyOf(failed),
                times,
                run.busiestLinks(),
                run.railLoads(),
                findings);
    }
}
