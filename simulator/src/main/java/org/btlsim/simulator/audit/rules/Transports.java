package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.simulation.Engines;

/**
 * Which PML and BTLs a job asks for. A list is taken as it was meant, without stray quotes or comments, so that one
 * slip draws one finding.
 */
public record Transports(JobSettings job) {

    /** The list of btl or pml; empty if it is unset, unknown or malformed. */
    Optional<ComponentList> list(String framework) {
        return job.resolvedWinner(framework)
                .map(entry -> ComponentList.parse(StrayText.without(entry)))
                .filter(list -> !list.mixesNegation());
    }

    /** The PML that carries the messages without BTLs, if the job is forced to use one. */
    public Optional<Pml> bypass() {
        return list("pml").flatMap(list -> Engines.forcedRival(job.release(), list));
    }

    /** What a verdict says of {@link #bypass}. */
    public Optional<String> describeBypass() {
        return bypass().map(pml -> "The PML is " + pml.component() + ", so BTL settings do not steer messages."
                + (pml == Pml.UCX ? " UCX takes its devices from UCX_NET_DEVICES." : ""));
    }

    /** What a verdict says of {@link #rivalsOfOb1}; empty if there are none. */
    public Optional<String> describeRivals() {
        List<String> rivals = rivalsOfOb1().stream().map(Pml::component).toList();
        return rivals.isEmpty()
                ? Optional.empty()
                : Optional.of("The BTL settings count only if Open MPI picks ob1 over " + String.join(" or ", rivals)
                        + ". --mca pml ob1 makes sure.");
    }

    /** The PMLs that may yet beat ob1, which depends on the hardware and the build. */
    List<Pml> rivalsOfOb1() {
        return Engines.rivalsOfOb1(job.release(), pmls());
    }

    /** Without a usable list, every PML is allowed. */
    ComponentList pmls() {
        return list("pml").orElse(ComponentList.parse(""));
    }

    boolean allows(String btl) {
        List<String> names = job.release().namesOf(btl);
        return list("btl")
                .map(list -> list.includes()
                        ? list.names().stream().map(String::strip).anyMatch(names::contains)
                        : names.stream().allMatch(list::allows))
                .orElse(true);
    }

    /** A fault in the settings of a BTL that is not opened stops no job yet, but will when a job asks for it. */
    Finding unlessLeftOut(String btl, Finding finding) {
        return allows(btl)
                ? finding
                : finding.withSeverity(Severity.WARNING)
                        .withConsequence(null)
                        .adding(" It does no harm only while btl leaves " + btl + " out.");
    }
}
