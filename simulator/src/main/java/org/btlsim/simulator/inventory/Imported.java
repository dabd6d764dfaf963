package org.btlsim.simulator.inventory;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Scenario;

/**
 * A scenario made from system tools' output, with what was found on the way.
 *
 * @param scenario with the settings that put its RDMA rails to use; it has no hosts if no port is usable
 * @param hosts in the files; a lone host is doubled in the scenario
 * @param links cables in the files, those of hosts included
 */
public record Imported(
        Scenario scenario, List<Port> ports, int hosts, int switches, long links, List<Finding> findings) {}
