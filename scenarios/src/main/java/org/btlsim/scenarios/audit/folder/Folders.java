package org.btlsim.scenarios.audit.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.scenarios.audit.ToldKinds;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.KnownFile;
import org.btlsim.scenarios.settings.Relevance;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.AuditJob;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.audit.FolderAudit;
import org.btlsim.simulator.audit.Mending;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Launch;

/** The files below some folders, as an audit takes them: many jobs, none of which sees another. */
public final class Folders {
    private final List<KnownFile> files = new ArrayList<>();
    private final Set<String> loaders = new HashSet<>();
    private final List<AuditFiles> scenarios = new ArrayList<>();
    private final List<TextFile> defaultMarkers = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, String> aliases;
    private final AuditFiles common;

    /**
     * Reads the files on all processors.
     *
     * @param folders each under the name that the user gave it
     * @param beside the files named with them. A script among these is one more job; every job gets the others.
     * @param kinds as for {@link AuditFiles}
     * @param progress told the fraction of the files that is read
     */
    public Folders(Map<String, Path> folders, List<TextFile> beside, List<String> kinds, DoubleConsumer progress) {
        FolderWalk walk = new FolderWalk(folders);
        aliases = walk.aliases();
        findings.addAll(walk.findings());
        ToldKinds told = new ToldKinds(
                kinds,
                Stream.concat(walk.files().values().stream(), beside.stream().map(TextFile::name))
                        .toList());
        AtomicInteger done = new AtomicInteger();
        List<Runnable> additions = List.copyOf(walk.files().entrySet()).parallelStream()
                .map(file -> {
                    progress.accept(
                            (double) done.getAndIncrement() / walk.files().size());
                    return sort(file.getValue(), file.getKey(), told);
                })
                .toList();
        additions.forEach(Runnable::run);
        List<TextFile> forAll = new ArrayList<>();
        for (TextFile text : beside) {
            KnownFile script = told.kindOf(text)
                    .filter(FileKind.SCRIPT::equals)
                    .map(kind -> new KnownFile(text, kind))
                    .filter(KnownFile::isJobScript)
                    .orElse(null);
            if (script == null) {
                forAll.add(text);
            } else if (!walk.files().containsValue(text.name())) {
                files.add(script);
            }
        }
        common = new AuditFiles(forAll, told);
    }

    /** Does the reading now, and leaves the adding for later, so that the files keep their order. */
    private Runnable sort(String name, Path path, ToldKinds told) {
        try {
            TextFile text = FileSieve.read(name, path).orElse(null);
            if (text == null) {
                return () -> {};
            } else if (Modulefiles.DEFAULT_MARKERS.contains(Launch.baseName(name))) {
                return () -> defaultMarkers.add(text);
            } else if (!told.names(name) && FileSieve.isScenario(text)) {
                AuditFiles scenario = new AuditFiles(List.of(withNeighbours(text, path)), ToldKinds.NONE);
                return () -> scenarios.add(scenario);
            }
            Optional<FileKind> kind = told.names(name) ? told.kindOf(text) : Relevance.kindOf(text);
            if (kind.isPresent()) {
                KnownFile file = KnownFile.read(text, kind.get());
                return () -> files.add(file);
            }
            Optional<KnownFile> loader = FileSieve.asLoader(text);
            boolean isInDoubt = Relevance.isInDoubt(text);
            return () -> {
                loader.ifPresent(file -> {
                    files.add(file);
                    loaders.add(name);
                });
                if (isInDoubt) {
                    findings.add(passedOver(name));
                }
            };
        } catch (BadInputException refusal) {
            Finding unread =
                    Files.isSymbolicLink(path) ? deadLink(name) : FolderAudit.unreadable(refusal.at(Place.of(name)));
            return () -> findings.add(unread);
        }
    }

    private static Finding passedOver(String name) {
        return Finding.note(
                        RuleId.UNRESOLVED,
                        "This looks like a script, but is named like a manual or a log, so it is not judged.")
                .at(Place.of(name))
                .withAdvice("if it is run, add --kind " + name + "=script");
    }

    /** A repository often has links to places that only the cluster has, so the name must show that this one matters. */
    private static Finding deadLink(String name) {
        Finding finding = FolderAudit.unreadable(
                new BadInputException(Place.of(name), "the link leads nowhere", "mend it, or list it in .gitignore"));
        return FileSieve.isNamedForSettings(name) ? finding : finding.withSeverity(Severity.NOTE);
    }

    /** They go by the names that the walk gives them, so that a fault in one is told once. */
    private static TextFile withNeighbours(TextFile scenario, Path path) {
        return scenario.in(other -> TextFile.read(
                Path.of(scenario.name()).resolveSibling(other).normalize().toString(), path.resolveSibling(other)));
    }

    private Folders(Folders original, List<Replacement> replacements) {
        original.files.forEach(file -> files.add(file.edited(replacements)));
        original.scenarios.forEach(scenario -> scenarios.add(scenario.edited(replacements)));
        loaders.addAll(original.loaders);
        defaultMarkers.addAll(original.defaultMarkers);
        findings.addAll(original.findings);
        aliases = original.aliases;
        common = original.common.edited(replacements);
    }

    /** As they are after some rounds of {@code --fix}, in memory. */
    public Folders edited(List<List<Replacement>> rounds) {
        return Mending.edited(this, rounds, Folders::new);
    }

    /** Those that hold settings. */
    public List<TextFile> texts() {
        return Stream.concat(
                        files.stream().map(KnownFile::text),
                        Stream.concat(scenarios.stream(), Stream.of(common)).flatMap(group -> group.texts().stream()))
                .toList();
    }

    /** The progress is told the fraction of the jobs that is judged. */
    public FolderAudit audit(AuditOptions options, DoubleConsumer progress) {
        JobAssembler assembler =
                new JobAssembler(files, loaders, new Modulefiles(files, aliases, defaultMarkers), common);
        List<AuditJob> jobs = new ArrayList<>(assembler.jobs());
        scenarios.forEach(scenario -> jobs.add(jobOf(scenario)));
        if (!common.names().isEmpty() && files.stream().noneMatch(KnownFile::isJobScript)) {
            jobs.add(jobOf(common));
        }
        List<Finding> ofFiles =
                Stream.concat(findings.stream(), assembler.notes().stream()).toList();
        return FolderAudit.of(jobs, ofFiles, options, progress);
    }

    private static AuditJob jobOf(AuditFiles group) {
        List<String> names = group.names();
        return new AuditJob(names.get(0), names.subList(1, names.size()), group);
    }
}
