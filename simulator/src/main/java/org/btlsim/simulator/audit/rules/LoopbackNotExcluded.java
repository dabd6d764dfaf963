package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;

/** Finds a TCP exclude list that replaces the default and so lets the loopback interface back in. */
final class LoopbackNotExcluded implements JobRule {
    @Override
    public RuleId id() {
        return RuleId.LOOPBACK_NOT_EXCLUDED;
    }

    @Override
    public Stream<Finding> check(JobSettings job, Setup setup) {
        if (job.winner(InterfaceList.INCLUDE).isPresent()) {
            return Stream.empty();
        }
        // An entry that is merely malformed is an invalid interface, and one finding is enough.
        return job.winner(InterfaceList.EXCLUDE).stream()
                .filter(entry ->
                        entry.resolved() && !InterfaceList.of(entry).repaired().excludesLoopback())
                .map(entry -> new Transports(job).unlessLeftOut("tcp", report(entry)));
    }

    private Finding report(Entry entry) {
        InterfaceList list = InterfaceList.of(entry).repaired();
        String message = "This list replaces the default, which left out the loopback interface. Ranks then offer"
                + " 127.0.0.1 to other nodes: a job on one node runs, a job on two hangs or aborts."
                + (list.entries().contains("lo0") ? " On Linux that interface is lo, not lo0." : "");
        return error(entry, Consequence.HANGS_ON_TWO_NODES, message)
                .withFix(Edits.value(entry, list.entries().isEmpty() ? "lo" : "lo," + list.text()));
    }
}
