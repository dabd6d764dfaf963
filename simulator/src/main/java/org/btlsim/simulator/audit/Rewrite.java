package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * One setting that a fix makes.
 *
 * @param before the one whose place it takes; null if it is added
 */
record Rewrite(@Nullable Entry before, Entry after) {
    /** For a rule's edit. A line that Open MPI could not read has no entry, so what it should set is added. */
    static Rewrite ofFaulty(Finding finding, @Nullable Entry faulty, String name, String value) {
        if (faulty == null) {
            return added(name, value, Syntax.FILE_LINE, finding.place().orElse(Place.of("--mca")));
        }
        Entry applied = finding.id() == RuleId.NOT_APPLIED ? faulty.placed(Placement.PLAIN) : faulty;
        return new Rewrite(faulty, applied).to(name, value);
    }

    /** For settings on top of a job's: each replaces its winner, or else is written as the faulty setting is. */
    static List<Rewrite> onTopOf(JobSettings job, Map<String, String> settings, @Nullable Entry faulty) {
        Optional<Entry> model = Optional.ofNullable(faulty)
                .or(() -> job.winners()
                        .filter(entry -> entry.layer() != Layer.OVERRIDE_FILE)
                        .max(job.byPrecedence()));
        Optional<Place> launch = Optional.ofNullable(job.launch().place());
        Place place = model.map(Entry::place).or(() -> launch).orElse(Place.of("--mca"));
        boolean isSrun =
                launch.filter(line -> job.setup().lineAt(line).contains("srun")).isPresent();
        Syntax syntax = model.map(Entry::syntax).orElse(isSrun ? Syntax.SHELL : Syntax.LAUNCH_OPTION);
        // Before 5.0 an -x beside that list stops the job.
        boolean hasList = !isSrun && job.winner(EnvList.NAME).isPresent();
        List<Rewrite> rewrites = new ArrayList<>();
        settings.forEach((name, value) -> rewrites.add(job.rivalsOf(namespaceOf(name), name).stream()
                .reduce((weaker, stronger) -> stronger)
                .map(winner -> new Rewrite(winner, winner).to(winner.name(), value))
                .orElseGet(() -> added(
                        name,
                        value,
                        hasList && namespaceOf(name) == Namespace.UCX ? Syntax.ENV_LIST : syntax,
                        place))));
        return rewrites;
    }

    /**
     * In the weakest layer of its kind, so that it changes no other launch's own value. The kind matters to the memory
     * hooks, which read variables but no files.
     */
    private static Rewrite added(String name, String value, Syntax syntax, Place place) {
        Namespace namespace = namespaceOf(name);
        Layer layer = syntax == Syntax.FILE_LINE ? Layer.SITE_FILE : Layer.ENVIRONMENT;
        Setting setting = new Setting(namespace, name, value, layer, place, Setting.Spans.NONE);
        return new Rewrite(null, Entry.of(setting, namespace == Namespace.MCA ? syntax : forVariable(syntax)));
    }

    private static Namespace namespaceOf(String name) {
        return Namespace.of(name) == Namespace.UCX ? Namespace.UCX : Namespace.MCA;
    }

    /** Neither --mca nor a parameter file can set another program's variable. */
    private static Syntax forVariable(Syntax syntax) {
        return switch (syntax) {
            case LAUNCH_OPTION -> Syntax.LAUNCH_EXPORT;
            case FILE_LINE -> Syntax.SHELL;
            default -> syntax;
        };
    }

    /** A name with its prefix moves the setting to or from PRRTE or PMIx. What -x gave, PRRTE gets as an option. */
    Rewrite to(String name, String value) {
        Setting old = after.setting();
        Namespace named = Namespace.of(name);
        boolean moves = named == Namespace.PRTE
                || named == Namespace.PMIX
                || (named == Namespace.MCA && old.namespace() != Namespace.MCA);
        Layer layer = named == Namespace.PRTE && old.layer() == Layer.LAUNCH_EXPORT ? Layer.LAUNCH_OPTION : old.layer();
        Setting setting = new Setting(
                moves ? named : old.namespace(),
                moves ? named.nameOf(name) : name,
                value,
                layer,
                old.place(),
                old.spans());
        return new Rewrite(before, new Entry(setting, after.syntax(), after.placement(), after.resolved()));
    }

    boolean onlyRenames() {
        return before != null
                && !before.name().equals(after.name())
                && before.text().equals(after.text());
    }

    /** Whether a finding is about the new setting. */
    boolean drew(Finding finding) {
        return finding.place().equals(Optional.of(after.place()))
                && finding.parameter().equals(Optional.of(after.name()));
    }

    /** In the syntax of its file. */
    String text() {
        return after.syntax().write(after.namespace(), after.name(), after.text());
    }
}
