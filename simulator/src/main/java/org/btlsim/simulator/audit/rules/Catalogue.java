package org.btlsim.simulator.audit.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.NameTable;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.release.Successor;

/** The names and components that exist: those of the release, corrected by what {@code ompi_info} lists. */
public final class Catalogue {
    /** Every build has these, so a listing without them was cut down. */
    private static final Map<String, String> ALWAYS_BUILT =
            Map.of("btl", "self", "pml", "ob1", "coll", "basic", "osc", "sm");

    private final Setup setup;
    private final Release release;

    public Catalogue(Setup setup) {
        this.setup = setup;
        this.release = setup.release();
    }

    /** Whether the tables can tell if the name exists. Before 4.0 they have only btl, bml and ob1. */
    public boolean covers(String name) {
        return release.has(SettingsTrait.EVERY_NAME_IS_KNOWN)
                || (McaNames.isPointToPoint(name)
                        && McaNames.component("pml", name)
                                .filter(pml -> !pml.equals("ob1")
                                        && shipped(release, "pml").contains(pml))
                                .isEmpty());
    }

    /** A template may choose its arm by the release, so there a name that other releases have is only a note. */
    Finding unlessChosenByRelease(Finding finding, Entry entry, BooleanSupplier existsElsewhere) {
        return setup.has(new Fact.TemplateArm(entry.place())) && existsElsewhere.getAsBoolean()
                ? finding.asNote().adding(" This arm of the template may be meant for such a release.")
                : finding;
    }

    /** Whether the library is known to ignore the name. */
    public boolean lacks(String name) {
        return !isInLibrary(name, release) && !setup.has(new Fact.Registered(name)) && covers(name);
    }

    static boolean isInLibrary(String name, Release release) {
        return release.parameters().has(name) || NameTable.OMPI.has(name, release);
    }

    /** Whether nothing reads a setting: neither the library, nor PRRTE, nor PMIx. */
    public boolean ignores(Entry entry, JobSettings job) {
        if (!lacks(entry.name())) {
            return false;
        }
        return !release.has(SettingsTrait.PRRTE_LAUNCHER)
                || !(isForPmix(entry.name()) || new LauncherRoute(entry, job).takesEffect());
    }

    /** From 5.0 on, PMIx gets its names by all of Open MPI's routes. */
    boolean isForPmix(String name) {
        String first = LauncherRoute.firstWord(name);
        return release.has(SettingsTrait.PRRTE_LAUNCHER)
                && (first.equals("pmix") || NameTable.PMIX.hasFramework(first, release))
                && (NameTable.PMIX.has(name, release) || NameTable.PRTE.has(name, release));
    }

    /** For a setting that is meant for PRRTE, under its old name or its new one. */
    Optional<Successor> successorOf(Entry entry) {
        boolean mayBeForPrrte = entry.namespace() == Namespace.PRTE
                || (entry.namespace() == Namespace.MCA && lacks(entry.name()) && !isForPmix(entry.name()));
        return mayBeForPrrte && release.has(SettingsTrait.PRRTE_LAUNCHER)
                ? Successor.of(entry.name(), release)
                : Optional.empty();
    }

    /** The settings of a job that tell ORTE what a name tells PRRTE. */
    static Stream<Entry> predecessorsOf(String name, JobSettings job) {
        return job.winners()
                .filter(entry -> isInLibrary(entry.name(), job.release())
                        && Successor.parameterFor(entry.name()).equals(name));
    }

    /** The components of one of the library's frameworks that can be asked for. */
    List<String> components(String framework) {
        List<String> built = new ArrayList<>();
        setup.facts(Fact.Built.class)
                .filter(fact -> fact.framework().equals(framework))
                .forEach(fact -> built.add(fact.component()));
        if (!built.contains(ALWAYS_BUILT.getOrDefault(framework, ""))) {
            built.addAll(shipped(release, framework));
        }
        // From 3.0 to 4.1 the sm BTL is built, but only to say that it is gone.
        return !framework.equals("btl")
                ? built
                : built.stream()
                        .filter(name -> !name.equals("sm") || release.btl(name).isPresent())
                        .flatMap(name -> release.namesOf(name).stream())
                        .distinct()
                        .toList();
    }

    /** Whether a list may name it. A vendor's BTLs and PMLs are looked up only now, so that most jobs read no table. */
    boolean offers(String framework, String component) {
        return components(framework).contains(component)
                || (!setup.has(new Fact.Built(framework, ALWAYS_BUILT.getOrDefault(framework, "")))
                        && NameTable.OMPI.components(framework, release).contains(component));
    }

    static List<String> shipped(Release release, String framework) {
        return switch (framework) {
            case "pml" -> Pml.of(release).stream().map(Pml::component).toList();
            case "btl" ->
                Stream.concat(
                                release.btls().stream().map(Btl::name),
                                release.btls().stream().flatMap(btl -> release.namesOf(btl.name()).stream()))
                        .distinct()
                        .toList();
            default -> NameTable.OMPI.components(framework, release);
        };
    }

    /** A sentence on the releases that have something; empty if none has. */
    static String whereItExists(Predicate<Release> has) {
        List<String> names = Release.all().stream()
                .filter(release -> !release.name().startsWith("r") && has.test(release))
                .map(Release::series)
                .distinct()
                .toList();
        return names.isEmpty() ? "" : " It exists in " + String.join(", ", names) + ".";
    }
}
