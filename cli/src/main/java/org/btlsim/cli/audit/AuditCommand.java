package org.btlsim.cli.audit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.Progress;
import org.btlsim.cli.shell.SettingsOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.reports.audit.AuditReport;
import org.btlsim.reports.document.Format;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.scenarios.audit.FileChange;
import org.btlsim.scenarios.audit.LocalSettings;
import org.btlsim.scenarios.audit.folder.Folders;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.audit.Audited;
import org.btlsim.simulator.audit.Mending;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.text.Labelled;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code btlsim audit}. */
@Command(
        name = "audit",
        description = "Check MCA settings in parameter files, job scripts or a whole folder.",
        footer = {
            "%nExamples:",
            "  btlsim audit openmpi-mca-params.conf job.sh --openmpi 4.1 --upgrade-to 5.0",
            "  btlsim audit site/ --fix",
            "  btlsim audit job.sh ip-addr.txt ethtool.txt",
            "  env | btlsim audit -"
        })
public final class AuditCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "PATH",
            description =
                    "Parameter files, job scripts, modulefiles, container files, output of env or ompi_info,"
                            + " a host's limits, a scenario or hardware, which make one job; or a folder of many jobs. With none: this shell and this machine's files.")
    private List<String> names = new ArrayList<>();

    @Mixin
    private SettingsOptions settings;

    @Option(names = "--upgrade-to", paramLabel = "VERSION", description = "Also list what changes in that release.")
    private @Nullable Release upgrade;

    @Option(
            names = "--fix",
            description = "Mend each fault that has one clear cure, in place, and report what remains.")
    private boolean fixes;

    @Option(names = "--diff", description = "Print what --fix would change, and write nothing.")
    private boolean showsDiff;

    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            description = "Exit with 1 from this on: note, warning or error. Default: warning.")
    private String failOn = Severity.WARNING.label();

    @Option(names = "--ignore", paramLabel = "RULE", split = ",", description = "Switch a rule off. Repeatable.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--kind",
            paramLabel = "[FILE=]KIND",
            description =
                    "Read a file, or all, as: site, user, override, tune, ucx, script, env, dockerfile,"
                            + " apptainer, lmod, tcl, mpijob, ompi_info, modprobe, limits, ulimit, other, scenario or hardware.")
    private List<String> kinds = new ArrayList<>();

    @Option(names = "--ram", paramLabel = "SIZE", description = "One host's RAM, for modprobe.d files and memlock.")
    private @Nullable Size ram;

    @Option(names = "--driver", paramLabel = "NAME", description = "The hosts' RDMA driver, as in btlsim memory mtt.")
    private @Nullable Driver driver;

    @Mixin
    private OutputOptions output;

    AuditCommand(Terminal terminal) {
        this.terminal = terminal;
        this.output = OutputOptions.of(terminal, Format.JSON, Format.CSV, Format.HTML, Format.SARIF);
    }

    @Override
    public Integer call() {
        AuditOptions options = new AuditOptions(
                settings.release().orElse(null),
                upgrade,
                settings.ucx().orElse(null),
                settings.mca(),
                ignored.stream().map(AuditCommand::knownRule).collect(Collectors.toSet()),
                new HostMemory(ram, null, driver));
        Severity least = severity(failOn);
        Map<String, Path> folders = new LinkedHashMap<>();
        List<TextFile> files = new ArrayList<>();
        for (String name : names) {
            if (!name.equals("-") && Files.isDirectory(terminal.resolve(name))) {
                folders.put(name, terminal.resolve(name));
            } else {
                files.add(terminal.read(name));
            }
        }
        files.addAll(settings.files());
        Audited result;
        if (!folders.isEmpty()) {
            Folders input = new Folders(folders, files, kinds, Progress.on(terminal, "of the files are read"));
            result = run(
                    input.texts(),
                    rounds -> input.edited(rounds).audit(options, Progress.on(terminal, "of the jobs are judged")));
        } else if (files.isEmpty()) {
            result = report(Audit.of(localSettings(), options));
        } else {
            AuditFiles input = new AuditFiles(files, kinds);
            result = run(input.texts(), rounds -> Audit.of(Mending.edited(input, rounds, AuditFiles::edited), options));
        }
        return result.failsOn(least) ? ExitStatus.FAULT_FOUND : ExitStatus.DONE;
    }

    private LocalSettings localSettings() {
        if (fixes || showsDiff) {
            throw new BadInputException(
                    Place.of(showsDiff ? "--diff" : "--fix"), "there is no file to mend", "name files or a folder");
        }
        return new LocalSettings(terminal.environment());
    }

    private Audited report(Audited audit) {
        output.write(AuditReport.of(audit));
        return audit;
    }

    /** Gives the audit of the files as this run leaves them. */
    private Audited run(Collection<TextFile> files, Function<List<List<Replacement>>, Audited> auditAfter) {
        Audited before = auditAfter.apply(List.of());
        if (!fixes && !showsDiff) {
            return report(before);
        }
        Mending mending = Mending.of(before, auditAfter);
        List<FileChange> changes = FileChange.of(files, mending.rounds());
        if (showsDiff) {
            output.write(AuditReport.withDiff(
                    before, changes.stream().map(FileChange::diff).collect(Collectors.joining())));
            long left = mending.after().findings().stream()
                    .filter(Finding::isSerious)
                    .count();
            terminal.note("btlsim: --fix would mend "
                    + Numbers.count(mending.mended().size(), "fault") + " and leave " + left);
            return before;
        }
        output.alsoReplace(contentsByName(changes));
        output.write(AuditReport.afterFixing(mending));
        return mending.after();
    }

    /** Standard input and bundled files have no place on disk, and a file may have been saved again meanwhile. */
    private Map<String, byte[]> contentsByName(List<FileChange> changes) {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        for (FileChange change : changes) {
            String name = change.before().name();
            Path path = terminal.resolve(name);
            if (!Files.isRegularFile(path)) {
                throw new BadInputException(
                        Place.of(name), "this is not a file on disk, so --fix cannot mend it", "use --diff");
            } else if (!Arrays.equals(
                    TextFile.read(name, path).bytes(), change.before().bytes())) {
                throw new BadInputException(Place.of(name), "the file changed during the audit", "run --fix again");
            }
            contents.put(name, change.after().bytes());
        }
        return contents;
    }

    private static Severity severity(String word) {
        List<String> words = Stream.of(Severity.values()).map(Severity::label).toList();
        if (!words.contains(word)) {
            throw new BadInputException(
                    Place.of("--fail-on"),
                    Spelling.quote(word) + " is not a severity",
                    Spelling.didYouMean(word, words));
        }
        return Severity.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private static String knownRule(String name) {
        List<String> rules = Labelled.labels(RuleId.values());
        if (!rules.contains(name)) {
            String remedy = Spelling.didYouMean(name, rules, "btlsim explain lists them");
            throw new BadInputException(Place.of("--ignore"), Spelling.quote(name) + " is not a rule", remedy);
        }
        return name;
    }
}
