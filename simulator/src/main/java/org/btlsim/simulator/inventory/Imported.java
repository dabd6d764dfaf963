package org.btlsim.simulator.inventory;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;

/**
 * A scenario made from system tools' output, with what was found on the way.
 *
 * @param scenario the hardware alone, without settings; it has no hosts if no port is usable
 * @param hosts in the files; a lone host is doubled in the scenario
 * @param links cables in the files, those of hosts included
 */
public record Imported(
        Scenario scenario, List<Port> ports, int hosts, int switches, long links, List<Finding> findings) {

    /** With a reminder for one who will simulate the scenario as it stands, if it has an RDMA port. */
    public Imported withNoteOnSettings() {
        if (scenario.rails().noneMatch(Rail::isRdma)) {
            return this;
        }
        List<Finding> all = new ArrayList<>(findings);
        all.add(Finding.note(
                        RuleId.HARDWARE_ONLY,
                        "The scenario has the hardware but none of your site's settings, so Open MPI's defaults"
                                + " decide what drives the RDMA ports. That is usually UCX.")
                .withParameter("pml")
                .withAdvice("list your parameter files and job script under the key settings"));
        return new Imported(scenario, ports, hosts, switches, links, List.copyOf(all));
    }
}
