package org.btlsim.simulator.audit.rules;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.BtlKind;

/** The rails of tcp or openib that a job's settings speak of, when nothing is known of the hardware. */
final class NamedRails {
    /** Stands for the rails that a list takes in without naming them. */
    static final String OTHERS = "the other interfaces";

    private NamedRails() {}

    static List<String> of(String btl, JobSettings job) {
        List<String> mentioned = mentioned(btl, job);
        Optional<Entry> include = job.winner("btl_" + btl + "_if_include")
                .filter(entry -> !entry.text().isEmpty());
        if (include.isEmpty() || !include.get().resolved()) {
            InterfaceList excluded = job.winner("btl_" + btl + "_if_exclude")
                    .map(InterfaceList::of)
                    .orElse(new InterfaceList(List.of("lo")));
            return mentioned.stream().filter(rail -> !excluded.excludes(rail)).toList();
        }
        List<String> listed = InterfaceList.of(include.get()).repaired().entries();
        Set<String> rails = new LinkedHashSet<>();
        for (String name : listed.stream().filter(InterfaceList::isName).toList()) {
            List<String> ports = mentioned.stream()
                    .filter(rail -> rail.startsWith(name + ":"))
                    .toList();
            rails.addAll(ports.isEmpty() ? List.of(name) : ports);
        }
        if (!listed.stream().allMatch(InterfaceList::isName)) {
            rails.addAll(mentioned);
            if (rails.size() < listed.size()) {
                rails.add(OTHERS);
            }
        }
        return List.copyOf(rails);
    }

    /** In a tcp name a colon starts the number of a link; in an openib name, that of a port. */
    private static List<String> mentioned(String btl, JobSettings job) {
        List<String> names = job.winners()
                .map(Entry::name)
                .filter(name -> name.startsWith("btl_" + btl + "_") && ParameterUnit.of(name) != ParameterUnit.OTHER)
                .map(name -> name.split("_", 4))
                .filter(parts -> parts.length == 4)
                .map(parts -> BtlKind.of(btl).usesSockets() ? parts[3].replaceFirst(":\\d++$", "") : parts[3])
                .distinct()
                .toList();
        Set<String> devices = names.stream()
                .filter(name -> name.contains(":"))
                .map(name -> name.substring(0, name.lastIndexOf(':')))
                .collect(Collectors.toSet());
        return names.stream().filter(name -> !devices.contains(name)).toList();
    }
}
