package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.NameTable;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;

/** Finds a name that the release lacks. Open MPI, PRRTE and PMIx all ignore it without a word. */
record UnknownParameter(@Override RuleId id) implements SettingsRule {
    /** Searching for the nearest name is slow, and no one reads more guesses than this. */
    private static final int MOST_GUESSES = 200;

    @Override
    public Stream<Finding> check(Setup setup) {
        Catalogue catalogue = new Catalogue(setup);
        List<Entry> unknown = setup.jobs().stream()
                .flatMap(job -> Stream.of(Namespace.MCA, Namespace.PRTE, Namespace.PMIX)
                        .flatMap(job::winners)
                        .filter(winner -> isUnknown(winner, job, catalogue))
                        .filter(winner -> !UcxVariableAsParameter.isMeantForUcx(winner.name(), setup))
                        .flatMap(winner -> job.rivalsOf(winner.namespace(), winner.name()).stream()))
                .distinct()
                .toList();
        return IntStream.range(0, unknown.size()).mapToObj(i -> {
            Entry entry = unknown.get(i);
            Finding finding = report(entry, setup.release(), i < MOST_GUESSES);
            return catalogue.unlessChosenByRelease(finding, entry, () -> isInSomeLibrary(entry));
        });
    }

    private static boolean isInSomeLibrary(Entry entry) {
        return entry.namespace() == Namespace.MCA
                && Release.all().stream().anyMatch(release -> Catalogue.isInLibrary(entry.name(), release));
    }

    private static boolean isUnknown(Entry entry, JobSettings job, Catalogue catalogue) {
        Release release = job.release();
        String name = entry.name();
        if (entry.namespace() == Namespace.PMIX) {
            return release.has(SettingsTrait.EVERY_NAME_IS_KNOWN) && !NameTable.PMIX.has(name, release);
        } else if (entry.namespace() == Namespace.PRTE) {
            return release.has(SettingsTrait.PRRTE_LAUNCHER)
                    && catalogue.successorOf(entry).isEmpty();
        }
        // A file that serves both launchers has the new name beside the old one.
        return catalogue.ignores(entry, job)
                && catalogue.successorOf(entry).isEmpty()
                && (McaNames.isPointToPoint(name)
                        || Catalogue.predecessorsOf(name, job).findAny().isEmpty());
    }

    private Finding report(Entry entry, Release release, boolean guesses) {
        String name = entry.name();
        String owner = switch (entry.namespace()) {
            case PRTE -> "The PRRTE of Open MPI " + release;
            case PMIX -> "PMIx";
            default -> "Open MPI " + release;
        };
        String ignored = owner + " has no parameter " + Spelling.quote(name) + " and ignores it silently.";
        return misplaced(entry, ignored, release).orElseGet(() -> missing(entry, ignored, release, guesses));
    }

    /** For a name that is right, but not for this owner. */
    private Optional<Finding> misplaced(Entry entry, String ignored, Release release) {
        String name = entry.name();
        Namespace prefixed = Namespace.of(name);
        if (entry.namespace() != Namespace.MCA) {
            return Optional.of(warning(entry, ignored + " It is one of the library's."))
                    .filter(finding -> Catalogue.isInLibrary(name, release))
                    .map(finding -> finding.withFix(Edits.moved(entry, Namespace.MCA, name, entry.text())));
        } else if (prefixed == Namespace.MCA) {
            String bare = Namespace.insideContainer(name).substring("OMPI_MCA_".length());
            String why = " The prefix OMPI_MCA_ belongs only in the environment, once and in capitals.";
            return Optional.of(warning(entry, ignored + why).withFix(Edits.setting(entry, bare, entry.text())));
        } else if (prefixed == Namespace.PRTE || prefixed == Namespace.PMIX) {
            return Optional.of(warning(entry, ignored + " That is the name of an environment variable.")
                    .withFix(Edits.moved(entry, prefixed, prefixed.nameOf(name), entry.text())));
        } else if (NameTable.PMIX.hasFramework(LauncherRoute.firstWord(name), release)
                && NameTable.PMIX.has(name, release)) {
            return Optional.of(warning(entry, ignored + " It is one of PMIx's.")
                    .withFix(Edits.moved(entry, Namespace.PMIX, name, entry.text())));
        }
        return Optional.empty();
    }

    private Finding missing(Entry entry, String ignored, Release release, boolean guesses) {
        String name = entry.name();
        if (name.matches("btl_(vader|sm)_single_copy_mechanism")
                && release.has(SettingsTrait.SINGLE_COPY_IS_A_FRAMEWORK)) {
            return warning(entry, ignored + " The smsc framework makes that choice.")
                    .withFix(Edits.setting(entry, "smsc", singleCopyOnlyBy(entry.text())));
        }
        String elsewhere = entry.namespace() != Namespace.MCA
                ? ""
                : Catalogue.whereItExists(
                        other -> Catalogue.isInLibrary(name, other) || NameTable.PRTE.has(name, other));
        Optional<NameGuess> guess = !guesses
                ? Optional.empty()
                : elsewhere.isEmpty()
                        ? NameGuess.forSlip(name, entry.namespace(), release)
                        : NameGuess.fromOtherRelease(name, release);
        if (elsewhere.isEmpty()
                && guess.filter(NameGuess::isCertain).isEmpty()
                && mayBeOfAddedComponent(entry, release, guess)) {
            return note(
                    entry,
                    "No release of Open MPI since 4.0 has " + Spelling.quote(name)
                            + ". Unless a vendor's component reads it, it is ignored silently.");
        }
        Optional<NameGuess> older =
                guesses && elsewhere.isEmpty() && guess.isEmpty() && release.has(SettingsTrait.PRRTE_LAUNCHER)
                        ? NameGuess.forSlip(name, entry.namespace(), Release.parse("4.1"))
                                .filter(NameGuess::isCertain)
                        : Optional.empty();
        if (older.isPresent()) {
            return warning(entry, ignored + " It looks like " + older.get().name() + ", which 4.1 has.")
                    .withAdvice("correct it for 4.1, or remove it");
        }
        String hint = guess.map(NameGuess::name)
                .map(real -> (real.equalsIgnoreCase(name) ? " Names are case-sensitive." : "") + " Did you mean " + real
                        + "?")
                .orElse("");
        return warning(entry, ignored + elsewhere + hint)
                .withFix(guess.<Fix>map(real ->
                                Edits.setting(entry, real.name(), entry.text()).onlyCureIf(real.isCertain()))
                        .orElse(new Fix.Advice("remove it")));
    }

    /** Such a name is a real framework's, then a word that is no component's, and then more. */
    private static boolean mayBeOfAddedComponent(Entry entry, Release release, Optional<NameGuess> guess) {
        String framework = LauncherRoute.firstWord(entry.name());
        Optional<String> component = McaNames.component(framework, entry.name());
        if (component.isEmpty() || entry.namespace() != Namespace.MCA || McaNames.isPointToPoint(framework)) {
            return false;
        }
        String rest = entry.name().substring(framework.length());
        String start = framework + "_" + component.get() + "_";
        return NameTable.OMPI.hasFramework(framework, release)
                && guess.filter(near -> near.name().endsWith(rest)).isEmpty()
                && NameTable.OMPI.names(release).stream().noneMatch(name -> name.startsWith(start));
    }

    /** Leaves out the other mechanisms, since naming one that the build lacks would stop the job. */
    private static String singleCopyOnlyBy(String mechanism) {
        return Stream.of("cma", "knem", "xpmem")
                .filter(other -> !other.equals(mechanism))
                .collect(Collectors.joining(",", "^", ""));
    }
}
