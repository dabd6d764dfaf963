package org.btlsim.simulator.inventory;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Turns an inventory into a scenario, by the layout that suits what it holds. */
final class Importer {
    private static final int MOST_UNREAD_LINES = 20;

    private Importer() {}

    static Imported assemble(Inventory inventory, @Nullable Release release, @Nullable Link link) {
        Draft draft = new Draft(link);
        Place place = Place.of(inventory.sources().get(0));
        inventory.gaps().forEach(gap -> draft.add(Wording.truncated(gap.place(), gap.missing())));
        reportUnread(inventory.unread(), draft);
        Layout layout = layOut(inventory, place, draft);
        if (layout.groups().isEmpty()) {
            draft.add(Finding.error(
                            RuleId.NO_USABLE_PORT,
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

    /** A fabric dump says most about a cluster, then Slurm's tree, then a host. */
    private static Layout layOut(Inventory inventory, Place place, Draft draft) {
        List<HostInventory> hosts = inventory.hosts();
        Layout ofHosts = HostLayout.of(hosts, draft);
        if (inventory.dumps().isEmpty() && inventory.slurmSwitches().isEmpty()) {
            return ofHosts;
        }
        if (!hosts.isEmpty()) {
            draft.add(Finding.note(
                            RuleId.NOT_IMPORTED,
                            "The scenario is that of the fabric. What the files say of single hosts is checked, but left"
                                    + " out of it, since it need not hold for the others.")
                    .withAdvice("import a host's files by themselves, and copy the rails that all hosts have"));
        }
        if (inventory.dumps().isEmpty()) {
            return SlurmLayout.of(inventory.slurmSwitches(), draft);
        }
        if (!inventory.slurmSwitches().isEmpty()) {
            draft.add(
                    Finding.note(RuleId.NOT_IMPORTED, "Slurm's tree is left out, since the dump shows the real cables.")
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
            draft.add(Finding.error(RuleId.LINE_NOT_READ, message)
                    .at(lines.get(i).place())
                    .withExcerpt(lines.get(i).line().strip()));
        }
    }
}
