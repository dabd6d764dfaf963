package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.text.Spelling;

/** Finds an entry of a TCP interface list that is neither a name nor a network. */
record InvalidInterface(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        return Stream.of(InterfaceList.INCLUDE, InterfaceList.EXCLUDE)
                .flatMap(name -> job.resolvedWinner(name).stream())
                .flatMap(entry -> InterfaceList.of(entry).entries().stream()
                        .filter(item -> !InterfaceList.isValid(item))
                        .limit(1)
                        .map(item -> new Transports(job).unlessLeftOut("tcp", report(entry, item))));
    }

    private Finding report(Entry entry, String item) {
        InterfaceList list = InterfaceList.of(entry);
        boolean includes = entry.name().equals(InterfaceList.INCLUDE);
        String fault = Spelling.quote(item) + " " + faultOf(item) + ". ";
        Finding finding;
        if (includes && InterfaceList.startsLikeName(item)) {
            finding = willNotStart(
                    entry, fault + "No interface has that name, so Open MPI warns and disables the tcp BTL.");
        } else if (includes) {
            boolean isEmptied = list.entries().stream().noneMatch(other -> InterfaceList.isValid(other));
            String effect = isEmptied ? "and with the list empty it uses every interface." : "so that rail stays idle.";
            finding = warning(entry, fault + "Open MPI warns and drops it, " + effect);
        } else if (!list.excludesLoopback() && list.repaired().excludesLoopback()) {
            finding = error(
                    entry,
                    Consequence.HANGS_ON_TWO_NODES,
                    fault + "The loopback interface stays in use, so a job on two nodes hangs or aborts.");
        } else {
            finding = warning(entry, fault + "It excludes nothing.");
        }
        return finding.withFix(fixOf(entry, list, includes));
    }

    private static String faultOf(String item) {
        if (item.startsWith("^")) {
            return "starts with ^, which negates only a list of components";
        } else if (item.chars().anyMatch(Character::isWhitespace)) {
            return "has a blank, which counts as part of the entry";
        } else if (hasWildcard(item)) {
            return "has a wildcard, and Open MPI knows none";
        } else if (lacksPrefix(item)) {
            return "is an address without a /prefix";
        }
        return "is neither an interface's name nor an IPv4 network such as 10.0.0.0/24";
    }

    private static boolean lacksPrefix(String item) {
        return Address.tryParse(item.strip() + "/32").isPresent();
    }

    private static boolean hasWildcard(String text) {
        return text.chars().anyMatch(character -> "*?[+".indexOf(character) >= 0);
    }

    private static Fix fixOf(Entry entry, InterfaceList list, boolean includes) {
        InterfaceList repaired = list.repaired();
        if (!repaired.entries().stream().allMatch(InterfaceList::isValid) || (includes && hasWildcard(list.text()))) {
            return new Fix.Advice("list the interfaces by name, or give their network such as 10.0.0.0/24");
        } else if (includes && list.text().startsWith("^")) {
            return Edits.setting(
                    entry, InterfaceList.EXCLUDE, (repaired.excludesLoopback() ? "" : "lo,") + repaired.text());
        }
        // The length of a missing prefix is a guess.
        return Edits.value(entry, repaired.text())
                .onlyCureIf(list.entries().stream().noneMatch(InvalidInterface::lacksPrefix));
    }
}
