package org.btlsim.scenarios.yaml;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.SlurmSwitch;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;

/** Slurm's {@code topology.yaml}: a list of topologies, of which a tree has the content of {@code topology.conf}. */
public final class SlurmTopologyYaml {
    private SlurmTopologyYaml() {}

    /** Reads the cluster's default topology if that is a tree, and else the first tree. A file with none is bad input. */
    public static void read(TextFile file, Inventory inventory) {
        Field root = new Field("the list of topologies", TreeBuilder.build(file), file, 1);
        List<Field> topologies = root.items("a topology");
        List<Field> trees =
                topologies.stream().filter(one -> one.find("tree").isPresent()).toList();
        if (trees.isEmpty()) {
            throw new BadInputException(
                    file.place(),
                    "no topology here is a tree, and the others say nothing of switches or cables",
                    "import a tree topology, or the output of ibnetdiscover");
        }
        Field chosen =
                trees.stream().filter(SlurmTopologyYaml::isDefault).findFirst().orElse(trees.get(0));
        for (Field other : topologies) {
            Field name = other.find("topology").orElse(null);
            if (!other.entries().equals(chosen.entries()) && name != null) {
                inventory.remark(Finding.note(
                                RuleId.NOT_IMPORTED,
                                "The topology " + Spelling.quote(name.text())
                                        + " is left out, since a scenario holds one tree.")
                        .at(name.place()));
            }
        }
        Field tree = chosen.find("tree").orElseThrow();
        Field switches = tree.find("switches")
                .orElseThrow(() -> tree.refuse("the tree has no switches", "list them under the key switches"));
        switches.items("a switch").forEach(entry -> inventory.add(switchOf(entry)));
    }

    private static boolean isDefault(Field topology) {
        String flag = topology.find("cluster_default").map(Field::text).orElse("");
        return Set.of("true", "yes").contains(flag.toLowerCase(Locale.ROOT));
    }

    private static SlurmSwitch switchOf(Field entry) {
        List<String> known = List.of("switch", "children", "nodes");
        for (Field key : entry.entries()) {
            if (!key.isAbsent() && !known.contains(key.label())) {
                throw key.refuse(
                        "a switch has no key " + Spelling.quote(key.label()), Spelling.didYouMean(key.label(), known));
            }
        }
        Field name = entry.find("switch").orElse(null);
        if (name == null || !HostList.isName(name.text())) {
            throw entry.refuse("this switch lacks a name of its own", "give it one, as in switch: leaf1");
        }
        return new SlurmSwitch(name.text(), namesOf(entry, "nodes"), namesOf(entry, "children"), false, entry.place());
    }

    private static List<String> namesOf(Field entry, String key) {
        Field list = entry.find(key).orElse(null);
        if (list == null) {
            return List.of();
        }
        String joined = list.items(list.label()).stream().map(Field::verbatim).collect(Collectors.joining(","));
        return joined.isBlank() ? List.of() : list.place().read(() -> HostList.expand(joined));
    }
}
