package org.btlsim.simulator.audit.rules;

import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.startup.ModuleCap;
import org.btlsim.simulator.startup.OpenibFault;

/** Finds a setting with which a BTL does not start, whatever the hardware. */
record BtlTurnedOff(@Override RuleId id) implements JobRule {
    /** Two lists, and a string of queues that is refused, have rules that say more. */
    @Override
    public Stream<Finding> check(JobSettings job) {
        return Stream.concat(ofOpenib(job), job.tunedBtls().flatMap(btl -> capOfZero(btl, job)));
    }

    private Stream<Finding> capOfZero(Btl btl, JobSettings job) {
        ModuleCap cap = ModuleCap.of(btl, job.configuration());
        Optional<Finding> finding = cap.leavesNone()
                .flatMap(why -> job.winner(cap.parameter())
                        .map(entry -> warning(entry, btl.name() + " is off: " + why + ".")
                                .withFix(Edits.guess(entry, Long.toString(cap.usual())))));
        return finding.map(off -> new Transports(job).unlessLeftOut(btl.name(), off)).stream();
    }

    private Stream<Finding> ofOpenib(JobSettings job) {
        return OpenibFault.in(job.configuration()).stream()
                .filter(fault -> fault.rule() == RuleId.BTL_TURNED_OFF || fault.rule() == RuleId.VALUE_REJECTED)
                .flatMap(fault -> job.winner(fault.setting().name()).stream()
                        .filter(entry -> Misreading.isReadAsWritten(entry, job.release()))
                        .map(entry -> report(fault, entry, job)));
    }

    /** Whether this rule reports the entry. */
    static boolean covers(Entry entry, JobSettings job) {
        return Misreading.of(entry, job.release()).isEmpty()
                && OpenibFault.in(job.configuration()).stream()
                        .anyMatch(fault -> fault.rule() == RuleId.VALUE_REJECTED
                                && fault.setting().name().equals(entry.name()));
    }

    private static Finding report(OpenibFault fault, Entry entry, JobSettings job) {
        Finding finding = fault.stopsJob()
                ? Finding.willNotStart(fault.rule(), "MPI_Init crashes in openib: " + fault.why() + ".")
                : Finding.silentlyWrong(
                        fault.rule(),
                        "openib is off: " + fault.why()
                                + ". Without another PML the job falls back to TCP, or has no path.");
        String value = fault.cure() instanceof Fix.Settings cure ? cure.mca().get(entry.name()) : null;
        String btl = ReceiveQueues.btlIn(job.release()).orElseThrow().name();
        Fix fix = value == null ? fault.cure() : Edits.guess(entry, value);
        return new Transports(job)
                .unlessLeftOut(btl, SettingsRule.about(entry, finding).withFix(fix));
    }
}
