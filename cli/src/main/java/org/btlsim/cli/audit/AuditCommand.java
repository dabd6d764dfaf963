package org.btlsim.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.SettingsOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.reports.audit.AuditReport;
import org.btlsim.reports.document.Format;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.scenarios.audit.LocalSettings;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.HostMemory;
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
        description = "Check MCA settings in parameter files and job scripts.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  btlsim audit openmpi-mca-params.conf job.sh --openmpi 4.1 --upgrade-to 5.0",
            "  btlsim audit job.sh ip-addr.txt ethtool.txt",
            "  env | btlsim audit -"
        })
public final class AuditCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            description = "Parameter files, job scripts, modulefiles, container files, output of env or ompi_info,"
                    + " a host's limits, a scenario or hardware. With none: this shell and this machine's files.")
    private List<String> names = new ArrayList<>();

    @Mixin
    private SettingsOptions settings;

    @Option(names = "--upgrade-to", paramLabel = "VERSION", description = "Also list what changes in that release.")
    private @Nullable String upgrade;

    @Option(names = "--ignore", paramLabel = "RULE", split = ",", description = "Switch a rule off. Repeatable.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--kind",
            paramLabel = "[FILE=]KIND",
            description = "Read a file, or all, as: site, user, override, tune, script, env, dockerfile, lmod, tcl,"
                    + " mpijob, ompi_info, modprobe, limits, ulimit, scenario or hardware.")
    private List<String> kinds = new ArrayList<>();

    @Option(names = "--ram", paramLabel = "SIZE", description = "One host's RAM, for modprobe.d files and memlock.")
    private @Nullable String ram;

    @Option(names = "--driver", paramLabel = "NAME", description = "The hosts' RDMA driver, as in btlsim memory mtt.")
    private @Nullable String driver;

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
                parsed("--upgrade-to", upgrade, Release::parse),
                settings.mca(),
                ignored.stream().map(AuditCommand::knownRule).collect(Collectors.toSet()),
                new HostMemory(parsed("--ram", ram, Size::parse), null, parsed("--driver", driver, Driver::parse)));
        List<TextFile> files = new ArrayList<>(terminal.read(names));
        files.addAll(settings.files());
        Audit audit = Audit.of(
                files.isEmpty() ? new LocalSettings(terminal.environment()) : new AuditFiles(files, kinds), options);
        output.write(AuditReport.of(audit));
        return audit.isClean() ? ExitStatus.DONE : ExitStatus.FAULT_FOUND;
    }

    private static <T> @Nullable T parsed(String flag, @Nullable String text, Function<String, T> parser) {
        try {
            return text == null ? null : parser.apply(text);
        } catch (BadInputException e) {
            throw e.at(Place.of(flag));
        }
    }

    private static String knownRule(String name) {
        List<String> rules = Stream.of(RuleId.values()).map(RuleId::label).toList();
        if (!rules.contains(name)) {
            String remedy = Spelling.nearest(name, rules)
                    .map(rule -> "did you mean " + rule + "?")
                    .orElse("btlsim explain lists them");
            throw new BadInputException(Place.of("--ignore"), Spelling.quote(name) + " is no rule", remedy);
        }
        return name;
    }
}
