package org.btlsim.simulator.inventory;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Numbers;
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
    private static final int MOST_UNREAD_LINES = 20;

    /**
     * Judges and assembles an inventory.
     *
     * @param release the one that the scenario is for; null to leave it open
     * @param link stands in for every rate that the files do not give; null to leave those unknown
     */
    public static Imported of(Inventory inventory, @Nullable Release release, @Nullable Link link) {
        Draft draft = new Draft(link);
        Place place = Place.of(inventory.sources().get(0));
        inventory.gaps().forEach(gap -> draft.add(truncated(gap.place(), gap.missing())));
        reportUnread(inventory.unread(), draft);
        Layout layout = layOut(inventory, place, draft);
        if (layout.groups().isEmpty()) {
            draft.add(Finding.error(
                            "no-usable-port",
                            "No host has a port that Open MPI could use, so there is nothing to simulate.")
                    .at(place));
        }
        String name = "Imported from " + Names.some(inventory.sources());
        Scenario hardware = VerbsBtl.assign(
                new Scenario(name, release, List.of(), layout.groups(), layout.switches(), layout.links(), place));
        Scenario scenario = VerbsBtl.enable(hardware, draft);
        return new Imported(
                scenario,
                draft.ports(),
                layout.hostCount(),
                layout.switches().size(),
                layout.cableCount(),
                draft.findings());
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
                .filter(finding -> !finding.rule().equals(VerbsBtl.RULE))
                .toList();
        return new Imported(bare, ports, hosts, switches, links, ofHardware);
    }

    /** A fabric dump says most about a cluster, then Slurm's tree, then a host. */
    private static Layout layOut(Inventory inventory, Place place, Draft draft) {
        List<HostInventory> hosts = inventory.hosts();
        Layout ofHosts = HostLayout.of(hosts, draft);
        if (inventory.dumps().isEmpty() && inventory.slurmSwitches().isEmpty()) {
            return ofHosts;
        }
        if (!hosts.isEmpty()) {
            draft.add(Finding.note(
                            "not-imported",
                            "The scenario is that of the fabric. What the files say of single hosts is checked, but left"
                                    + " out of it, since it need not hold for the others.")
                    .withFix("import a host's files by themselves, and copy the rails that all hosts have"));
        }
        if (inventory.dumps().isEmpty()) {
            return SlurmLayout.of(inventory.slurmSwitches(), draft);
        }
        if (!inventory.slurmSwitches().isEmpty()) {
            draft.add(Finding.note("not-imported", "Slurm's tree is left out, since the dump shows the real cables.")
                    .at(inventory.slurmSwitches().get(0).place()));
        }
        return FabricLayout.of(inventory.dumps(), place, draft);
    }

    private static void reportUnread(List<Inventory.Unread> lines, Draft draft) {
        int shown = Math.min(lines.size(), MOST_UNREAD_LINES);
        for (int i = 0; i < shown; i++) {
            int more = i == shown - 1 ? lines.size() - shown : 0;
            String message =
                    "This line is not understood or has lost its heading, so what it describes is missing from the scenario."
                            + (more == 0 ? "" : " The same goes for " + Numbers.count(more, "later line") + ".");
            draft.add(Finding.error("line-not-read", message)
                    .at(lines.get(i).place())
                    .withExcerpt(lines.get(i).line().strip()));
        }
    }

    static Finding truncated(Place place, String missing) {
        return Finding.error(
                        "truncated-dump",
                        "The text is incomplete: it lacks " + missing
                                + ". The real system may be larger than the scenario.")
                .at(place)
                .withFix("save the whole output again, straight into a file");
    }
}
