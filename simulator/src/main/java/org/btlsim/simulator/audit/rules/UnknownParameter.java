package org.btlsim.simulator.audit.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.release.ParameterTable;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;

/** Finds a btl, bml or pml name that the release lacks. Open MPI ignores it without a word. */
final class UnknownParameter implements SettingsRule {
    /** Searching for the nearest name is slow, and no one reads more guesses than this. */
    private static final int MOST_GUESSES = 200;

    @Override
    public RuleId id() {
        return RuleId.UNKNOWN_PARAMETER;
    }

    @Override
    public Stream<Finding> check(Setup setup) {
        Catalogue catalogue = new Catalogue(setup);
        List<Entry> unknown = setup.jobs().stream()
                .flatMap(job -> job.winners()
                        .filter(winner -> catalogue.lacks(winner.name()))
                        .flatMap(winner -> job.rivalsOf(winner.name()).stream()))
                .distinct()
                .toList();
        return IntStream.range(0, unknown.size())
                .mapToObj(i -> report(unknown.get(i), setup.release(), i < MOST_GUESSES));
    }

    private Finding report(Entry entry, Release release, boolean guesses) {
        String name = entry.name();
        String ignored =
                "Open MPI " + release + " has no parameter " + Spelling.quote(name) + " and ignores it silently.";
        if (Namespace.of(name) == Namespace.MCA) {
            String bare = name.substring("OMPI_MCA_".length());
            return warning(
                            entry,
                            ignored + " The prefix OMPI_MCA_ belongs only in the environment, once and in capitals.")
                    .withFix(Edits.setting(entry, bare, entry.text()));
        }
        if (name.matches("btl_(vader|sm)_single_copy_mechanism")
                && release.has(SettingsTrait.SINGLE_COPY_IS_A_FRAMEWORK)) {
            return warning(entry, ignored + " The smsc framework makes that choice.")
                    .withFix(Edits.setting(entry, "smsc", singleCopyOnlyBy(entry.text())));
        }
        String elsewhere =
                Catalogue.whereItExists(other -> other.parameters().find(name).isPresent());
        Optional<String> meant = guesses ? meant(name, release, elsewhere.isEmpty()) : Optional.empty();
        String hint = meant.map(real -> (real.equalsIgnoreCase(name) ? " Names are case-sensitive." : "")
                        + " Did you mean " + real + "?")
                .orElse("");
        return warning(entry, ignored + elsewhere + hint)
                .withFix(meant.<Fix>map(real -> Edits.setting(entry, real, entry.text())
                                .onlyCureIf(
                                        !elsewhere.isEmpty() || Spelling.isPlainSlip(name, candidates(name, release))))
                        .orElse(new Fix.Advice("remove it")));
    }

    /** Leaves out the other mechanisms, since naming one that the build lacks would stop the job. */
    private static String singleCopyOnlyBy(String mechanism) {
        return Stream.of("cma", "knem", "xpmem")
                .filter(other -> !other.equals(mechanism))
                .collect(Collectors.joining(",", "^", ""));
    }

    /** A name from another release is no slip of the pen, so for that only a true successor is offered. */
    private static Optional<String> meant(String name, Release release, boolean mayBeSlip) {
        ParameterTable table = release.parameters();
        if (!mayBeSlip) {
            return Stream.of(name.replace("btl_sm_", "btl_vader_"), name.replace("btl_vader_", "btl_sm_"))
                    .filter(successor -> table.find(successor).isPresent())
                    .findFirst();
        }
        return name.length() > 100 ? Optional.empty() : Spelling.nearest(name, candidates(name, release));
    }

    private static List<String> candidates(String name, Release release) {
        List<String> candidates = new ArrayList<>();
        String[] parts = name.split("_", 4);
        for (Parameter parameter : release.parameters().all()) {
            int placeholder = parameter.name().indexOf('<');
            if (placeholder < 0) {
                candidates.add(parameter.name());
            } else if (parts.length == 4) {
                candidates.add(parameter.name().substring(0, placeholder) + parts[3]);
            }
        }
        return candidates;
    }
}
