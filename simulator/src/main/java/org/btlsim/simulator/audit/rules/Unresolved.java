package org.btlsim.simulator.audit.rules;

import java.util.Set;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.text.Spelling;

/** Notes what only running a script could tell. It is unknown, not wrong. */
record Unresolved(@Override RuleId id) implements SettingsRule {
    private static final Set<String> NAME_FILES = Set.of("mca_base_param_files", "mca_param_files");

    @Override
    public Stream<Finding> check(Setup setup) {
        Stream<Finding> values = setup.jobs().stream()
                .flatMap(job -> Stream.concat(
                        job.winners(),
                        job.winners(Namespace.UCX).filter(entry -> UcxSettings.isKnown(entry, setup.ucxVersion()))))
                .filter(entry -> !entry.resolved() && !setup.has(new Fact.Unread(entry.place(), entry.name())))
                .map(entry ->
                        note(entry, notJudged("The value " + Spelling.quote(entry.text()) + " of " + entry.name())));
        Stream<Finding> others = setup.facts(Fact.Unresolved.class)
                .map(fact -> Finding.note(id(), notJudged(fact.what())).at(fact.place()));
        Stream<Finding> files = setup.jobs().stream()
                .flatMap(JobSettings::winners)
                .filter(entry -> entry.resolved() && NAME_FILES.contains(entry.name()))
                .map(entry -> note(
                        entry,
                        "Open MPI reads " + Spelling.quote(entry.text())
                                + " in place of its usual files, which btlsim does not follow."));
        return Stream.of(values, others, files, missingTuneFiles(setup), unnamedTuneFiles(setup))
                .flatMap(findings -> findings);
    }

    private static String notJudged(String what) {
        return what + " cannot be known from these files, and is not judged.";
    }

    private Stream<Finding> missingTuneFiles(Setup setup) {
        return setup.jobs().stream()
                .map(JobSettings::launch)
                .flatMap(launch -> launch.tuneFiles().stream()
                        .filter(file -> setup.tuneFile(file).isEmpty())
                        .map(file -> Finding.note(id(), notJudged("The tune file " + Spelling.quote(file)))
                                .at(launch.place())
                                .withAdvice("give that file too")));
    }

    private Stream<Finding> unnamedTuneFiles(Setup setup) {
        return setup.unnamedTuneFiles().stream()
                .filter(file -> setup.lastJob().launch().place() != null)
                .map(file -> Finding.note(id(), "No launch has --tune for this file. It is judged as if all had.")
                        .at(Place.of(file.name())));
    }
}
