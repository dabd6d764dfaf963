package org.btlsim.scenarios.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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
import org.jspecify.annotations.Nullable;

/** Slurm's {@code topology.yaml}: a list of topologies, of which a tree has the content of {@code topology.conf}. */
public final class SlurmTopologyYaml {
    private SlurmTopologyYaml() {}

    /** Reads the cluster's default topology if that is a tree, and else the first tree. A file with none is bad input. */
    public static void read(TextFile file, Inventory inventory) {
        List<Map<String, Field>> topologies = new Field("the list of topologies", TreeBuilder.build(file), file, 1)
                .items("a topology").stream().map(SlurmTopologyYaml::keysOf).toList();
        List<Map<String, Field>> trees =
                topologies.stream().filter(keys -> keys.containsKey("tree")).toList();
        if (trees.isEmpty()) {
            throw new BadInputException(
                    file.place(),
                    "no topology here is a tree, and the others say nothing of switches or cables",
                    "import a tree topology, or the output of ibnetdiscover");
        }
        Map<String, Field> chosen =
                trees.stream().filter(SlurmTopologyYaml::isDefault).findFirst().orElse(trees.get(0));
        for (Map<String, Field> other : topologies) {
            Field name = other.get("topology");
            if (!other.equals(chosen) && name != null) {
                inventory.remark(Finding.note(
                                RuleId.NOT_IMPORTED,
                                "The topology " + Spelling.quote(name.text())
                                        + " is left out, since a scenario holds one tree.")
                        .at(name.place()));
            }
        }
        Field tree = Objects.requireNonNull(chosen.get("tree"));
        Field switches = keysOf(tree).get("switches");
        if (switches == null) {
            throw tree.refuse("the tree has no switches", "list them under the key switches");
        }
        switches.items("a switch").forEach(entry -> inventory.add(switchOf(entry)));
    }

    private static boolean isDefault(Map<String, Field> topology) {
        Field flag = topology.get("cluster_default");
        return flag != null && Set.of("true", "yes").contains(flag.text().toLowerCase(Locale.ROOT));
    }

    private static SlurmSwitch switchOf(Field entry) {
        Map<String, Field> keys = keysOf(entry);
        List<String> known = List.of("switch", "children", "nodes");
        for (Field key : keys.values()) {
            if (!known.contains(key.label())) {
                throw key.refuse(
                        "a switch has no key " + Spelling.quote(key.label()), Spelling.didYouMean(key.label(), known));
            }
        }
        Field name = keys.get("switch");
        if (name == null || !HostList.isName(name.text())) {
            throw entry.refuse("this switch lacks a name of its own", "give it one, as in switch: leaf1");
        }
        return new SlurmSwitch(
                name.text(), namesOf(keys.get("nodes")), namesOf(keys.get("children")), false, entry.place());
    }

    private static List<String> namesOf(@Nullable Field list) {
        if (list == null) {
            return List.of();
        }
        String joined = list.items(list.label()).stream().map(Field::verbatim).collect(Collectors.joining(","));
        return joined.isBlank() ? List.of() : list.place().read(() -> HostList.expand(joined));
    }

    private static Map<String, Field> keysOf(Field mapping) {
        Map<String, Field> keys = new LinkedHashMap<>();
        mapping.entries().stream().filter(entry -> !entry.isAbsent()).forEach(entry -> keys.put(entry.label(), entry));
        return keys;
    }
}
