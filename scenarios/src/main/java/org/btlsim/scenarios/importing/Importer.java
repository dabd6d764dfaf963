package org.btlsim.scenarios.importing;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Turns an inventory into a scenario, by the layout that suits what it holds. */
public final class Importer {
    private static final int MOST_UNREAD_LINES = 20;

    private Importer() {}

    /** As {@link #assemble(Inventory, ImportOptions)}, for the UCX in the files and a rank on NUMA node 0. */
    public static Imported assemble(Inventory inventory, @Nullable Release release, @Nullable Link link) {
        return assemble(inventory, new ImportOptions(release, null, link, 0));
    }

    /** Judges and assembles an inventory. The scenario is the hardware alone, without any setting. */
    public static Imported assemble(Inventory inventory, ImportOptions options) {
        ImportNotes notes = new ImportNotes(options);
        inventory.remarks().forEach(notes::add);
        Place place = Place.of(inventory.sources().get(0));
        reportUnread(inventory.unread(), notes);
        ClusterLayout layout = layOut(inventory, place, notes);
        if (layout.groups().isEmpty()) {
            notes.add(Finding.error(
                            RuleId.NO_USABLE_PORT,
                            "No host has a port that Open MPI could use, so there is nothing to simulate.")
                    .at(place)
                    .withAdvice(
                            notes.ports().isEmpty()
                                    ? "add output that lists the ports, such as that of ip addr, ibstat or ucx_info -d"
                                    : null));
        }
        String name = "Imported from " + Names.some(inventory.sources());
        UcxVersion ucx = options.ucx() == null ? ucxOf(inventory, notes) : options.ucx();
        Scenario scenario = new Scenario(
                name, options.release(), ucx, List.of(), layout.groups(), layout.switches(), layout.links(), place);
        return new Imported(
                scenario,
                notes.ports(),
                layout.hostCount(),
                layout.switches().size(),
                layout.cableCount(),
                notes.findings());
    }

    private static @Nullable UcxVersion ucxOf(Inventory inventory, ImportNotes notes) {
        if (inventory.ucxVersions().isEmpty()) {
            return null;
        }
        Map.Entry<String, Place> first =
                inventory.ucxVersions().entrySet().iterator().next();
        UcxVersion version = UcxVersion.tryParse(first.getKey()).orElse(null);
        if (version == null) {
            notes.add(Finding.warning(
                            RuleId.NOT_IMPORTED,
                            "btlsim has no tables for UCX " + first.getKey()
                                    + ", so the scenario names none. Results will be those of " + UcxVersion.DEFAULT
                                    + ", and may not hold for yours.")
                    .at(first.getValue())
                    .withAdvice("give the nearest known version with --ucx"));
        } else if (inventory.ucxVersions().size() > 1) {
            notes.add(Finding.warning(
                            RuleId.NOT_IMPORTED,
                            "The files name several versions of UCX: "
                                    + Names.some(inventory.ucxVersions().keySet()) + ". The scenario has the first.")
                    .at(first.getValue())
                    .withAdvice("give the one that your jobs load with --ucx"));
        }
        return version;
    }

    /** A fabric dump says most about a cluster, then Slurm's tree, then a host. */
    private static ClusterLayout layOut(Inventory inventory, Place place, ImportNotes notes) {
        List<HostInventory> hosts = inventory.hosts();
        ClusterLayout ofHosts = HostLayout.of(hosts, notes);
        if (inventory.dumps().isEmpty() && inventory.slurmSwitches().isEmpty()) {
            return ofHosts;
        }
        if (!hosts.isEmpty()) {
            notes.add(Finding.note(
                            RuleId.NOT_IMPORTED,
                            "The scenario is that of the fabric. What the files say of single hosts is checked, but left"
                                    + " out of it, since it need not hold for the others.")
                    .withAdvice("import a host's files by themselves, and copy the rails that all hosts have"));
        }
        if (inventory.dumps().isEmpty()) {
            return SlurmLayout.of(inventory.slurmSwitches(), notes);
        }
        if (!inventory.slurmSwitches().isEmpty()) {
            notes.add(
                    Finding.note(RuleId.NOT_IMPORTED, "Slurm's tree is left out, since the dump shows the real cables.")
                            .at(inventory.slurmSwitches().get(0).place()));
        }
        return FabricLayout.of(inventory.dumps(), place, notes);
    }

    private static void reportUnread(List<Inventory.Unread> lines, ImportNotes notes) {
        int shown = Math.min(lines.size(), MOST_UNREAD_LINES);
        for (int i = 0; i < shown; i++) {
            int more = i == shown - 1 ? lines.size() - shown : 0;
            String message =
                    "This line is not understood or has lost its heading, so what it describes is missing from the scenario."
                            + (more == 0 ? "" : " The same goes for " + Numbers.count(more, "later line") + ".");
            notes.add(Finding.error(RuleId.LINE_NOT_READ, message)
                    .at(lines.get(i).place())
                    .withExcerpt(lines.get(i).line().strip()));
        }
    }
}
