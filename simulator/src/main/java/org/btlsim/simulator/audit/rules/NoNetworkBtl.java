package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Spelling;

/** Finds a {@code btl} list with nothing but shared memory, in a job whose ranks land on several hosts. */
record NoNetworkBtl(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        Transports transports = new Transports(job);
        if (job.launch().hosts() < 2 || transports.bypass().isPresent()) {
            return Stream.empty();
        }
        return transports.list("btl").filter(list -> staysOnHost(list, job.setup())).stream()
                .map(list -> report(job.winner("btl").orElseThrow(), list, job, transports));
    }

    private static boolean staysOnHost(ComponentList list, Setup setup) {
        List<String> left = list.includes()
                ? list.names()
                : new Catalogue(setup)
                        .components("btl").stream().filter(list::allows).toList();
        return left.stream().allMatch(name -> isLocal(name, setup.release()));
    }

    /** A misspelt name may have been meant for the network, but sm and vader are each other's names. */
    private static boolean isLocal(String name, Release release) {
        return name.equals("sm")
                || name.equals("vader")
                || release.btl(name)
                        .filter(btl -> btl.reach() != Btl.Reach.NETWORK)
                        .isPresent();
    }

    private Finding report(Entry entry, ComponentList list, JobSettings job, Transports transports) {
        String fault = Spelling.quote(entry.text()) + " leaves no BTL for the network, and the launch at "
                + job.launch().place() + " spans hosts.";
        List<Pml> rivals = transports.rivalsOfOb1();
        if (!rivals.isEmpty()) {
            String others = rivals.stream().map(Pml::component).collect(Collectors.joining(" or "));
            return note(entry, fault + " It runs only where Open MPI picks the PML " + others + " over ob1.");
        }
        // Which network is meant, only the user knows.
        Fix fix = list.includes()
                ? Edits.guess(entry, String.join(",", list.names()) + ",tcp")
                : new Fix.Advice("take the network's BTL, such as tcp, out of this list");
        String message = fault + " Under ob1 the job starts, and aborts at its first message between them.";
        return error(entry, Consequence.ABORTS_ON_TWO_NODES, message).withFix(fix);
    }
}
