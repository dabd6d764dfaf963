package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;

/** Finds a TCP interface list that lets the loopback interface in, as an exclude list does by replacing the default. */
record LoopbackNotExcluded(@Override RuleId id) implements JobRule {
    private static final String OUTCOME =
            " Ranks then offer 127.0.0.1 to other nodes: a job on one node runs, a job on two hangs or aborts.";

    @Override
    public Stream<Finding> check(JobSettings job) {
        if (job.winner(InterfaceList.INCLUDE).isPresent()) {
            return job.resolvedWinner(InterfaceList.INCLUDE).stream().flatMap(entry -> ofIncludeList(entry, job));
        }
        // An entry that is merely malformed is an invalid interface, and one finding is enough.
        return job.resolvedWinner(InterfaceList.EXCLUDE).stream()
                .filter(entry -> !InterfaceList.of(entry).repaired().excludesLoopback())
                .map(entry -> new Transports(job).unlessLeftOut("tcp", report(entry)));
    }

    /** On one node, naming the loopback interface is the usual way to need no network. */
    private Stream<Finding> ofIncludeList(Entry entry, JobSettings job) {
        List<String> entries = InterfaceList.of(entry).entries();
        List<String> others =
                entries.stream().filter(item -> !InterfaceList.isLoopback(item)).toList();
        int hosts = job.launch().hosts();
        if (others.equals(entries) || hosts == 1 || !new Transports(job).allows("tcp")) {
            return Stream.empty();
        }
        String message = "This list lets the loopback interface in." + OUTCOME;
        if (hosts == 0 && others.isEmpty()) {
            return Stream.of(note(entry, message));
        }
        Fix fix = others.isEmpty()
                ? new Fix.Advice("name the interface or the subnet that joins the nodes")
                : Edits.value(entry, String.join(",", others));
        return Stream.of(error(entry, Consequence.HANGS_ON_TWO_NODES, message).withFix(fix));
    }

    private Finding report(Entry entry) {
        InterfaceList list = InterfaceList.of(entry).repaired();
        String message = "This list replaces the default, which left out the loopback interface." + OUTCOME
                + (list.entries().contains("lo0") ? " On Linux that interface is lo, not lo0." : "");
        return error(entry, Consequence.HANGS_ON_TWO_NODES, message)
                .withFix(Edits.value(entry, list.entries().isEmpty() ? "lo" : "lo," + list.text()));
    }
}
