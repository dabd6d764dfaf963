package org.btlsim.simulator.audit.rules;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Pml;

/** Finds a choice of rails or weights in a job whose PML does not send through BTLs. */
record BtlSettingsIgnored(@Override RuleId id) implements JobRule {
    private static final Pattern CHOOSES_RAILS = Pattern.compile("btl_[a-z0-9]++_((if|ipaddr)_(in|ex)clude|links)");

    /** A setting that steers some launch, branch or arm of a template is no mistake in the others. */
    @Override
    public Stream<Finding> check(Setup setup) {
        Set<Place> steering = setup.jobs().stream()
                .filter(job -> new Transports(job).bypass().isEmpty())
                .flatMap(JobSettings::winners)
                .map(Entry::place)
                .collect(Collectors.toSet());
        return JobRule.super
                .check(setup)
                .map(finding -> finding.place().filter(steering::contains).isPresent()
                        ? finding.withSeverity(Severity.NOTE)
                        : finding);
    }

    @Override
    public Stream<Finding> check(JobSettings job) {
        Optional<Pml> pml = new Transports(job).bypass();
        return job.winners()
                .filter(entry -> pml.isPresent() && steersMessages(entry.name()))
                .filter(entry -> job.release().parameters().has(entry.name()))
                .map(entry -> report(entry, pml.orElseThrow(), job.winner("pml").orElseThrow()));
    }

    private static boolean steersMessages(String name) {
        return CHOOSES_RAILS.matcher(name).matches() || ParameterUnit.of(name) != ParameterUnit.OTHER;
    }

    private Finding report(Entry entry, Pml pml, Entry choice) {
        String message = "pml is " + pml.component() + " (" + choice.place() + "), which picks its own devices, so "
                + entry.name() + " does not steer this job's messages.";
        String ownWay = pml == Pml.UCX ? "choose devices with UCX_NET_DEVICES" : "remove it";
        return warning(entry, message)
                .withAdvice(ownWay + ", or use the BTLs: " + entry.syntax().write("pml", "ob1"));
    }
}
