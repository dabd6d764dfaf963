package org.btlsim.simulator.inventory;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * A scenario made from system tools' output, with what was found on the way.
 *
 * @param scenario with the settings that put its RDMA rails to use; it has no hosts if no port is usable
 * @param hosts in the files; a lone host is doubled in the scenario
 * @param links cables in the files, those of hosts included
 */
public record Imported(
        Scenario scenario, List<Port> ports, int hosts, int switches, long links, List<Finding> findings) {

    /**
     * Judges and assembles an inventory.
     *
     * @param release the one that the scenario is for; null to leave it open
     * @param link stands in for every rate that the files do not give; null to leave those unknown
     */
    public static Imported of(Inventory inventory, @Nullable Release release, @Nullable Link link) {
        return Importer.assemble(inventory, release, link);
    }

    /** The bare hardware, for judging the user's own settings. */
    public Imported withoutSettings() {
        Scenario bare = new Scenario(
                scenario.name(),
                scenario.openmpi(),
                List.of(),
                scenario.groups(),
                scenario.switches(),
                scenario.links(),
                scenario.place());
        List<Finding> ofHardware = findings.stream()
                .filter(finding -> finding.id() != RuleId.RDMA_ENABLED)
                .toList();
        return new Imported(bare, ports, hosts, switches, links, ofHardware);
    }
}
