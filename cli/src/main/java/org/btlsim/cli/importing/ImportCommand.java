package org.btlsim.cli.importing;

import java.util.List;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.shell.VersionOptions;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.importing.ImportReport;
import org.btlsim.scenarios.importing.ImportOptions;
import org.btlsim.scenarios.importing.Importer;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.inventory.InventoryReader;
import org.btlsim.scenarios.inventory.Sysfs;
import org.btlsim.scenarios.writer.ScenarioWriter;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code btlsim import}. */
@Command(
        name = "import",
        description = "Turn the output of network tools into a scenario.",
        footer = {
            "%nExamples:",
            "  btlsim import ip-addr.txt ethtool.txt ibstatus.txt -o host.yaml",
            "  btlsim import topology.conf --link EDR -o fabric.yaml"
        })
public final class ImportCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The output of " + InventoryReader.KINDS + "; - is standard input.")
    private List<String> files = List.of();

    @Option(
            names = "--local",
            arity = "0..1",
            fallbackValue = "/sys",
            paramLabel = "FOLDER",
            description = "Read this machine's sysfs, or a folder laid out like it.")
    private @Nullable String sysfs;

    @Option(
            names = "--link",
            paramLabel = "RATE",
            description = "The rate of every link that the files give none for, such as 25Gb/s or EDR.")
    private @Nullable Link link;

    @Option(
            names = "--numa-node",
            paramLabel = "N",
            description = "The NUMA node of the rank, from which adapters are near or far. Default: 0.")
    private int rankNode;

    @Mixin
    private VersionOptions versions;

    @Mixin
    private final OutputOptions output;

    ImportCommand(Terminal terminal) {
        this.terminal = terminal;
        this.output = OutputOptions.of(terminal, Format.JSON, Format.YAML);
    }

    @Override
    public void run() {
        if (rankNode < 0) {
            throw new BadInputException(
                    Place.of("--numa-node"), "a node's number cannot be negative", "give one that numactl -H lists");
        }
        ImportOptions options = new ImportOptions(
                versions.release().orElse(null), versions.ucx().orElse(null), link, rankNode);
        Imported imported = Importer.assemble(inventory(), options).withNoteOnSettings();
        if (imported.scenario().groups().isEmpty()) {
            output.keepExisting(Format.YAML, "the files give no usable port, so the scenario would have no hosts");
        }
        output.write(ImportReport.of(imported, preface -> ScenarioWriter.write(imported.scenario(), preface)));
        // Output is usually sent to a file, where a comment is easily missed.
        imported.findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .forEach(finding -> terminal.note("btlsim: " + ImportReport.headline(finding)));
    }

    private Inventory inventory() {
        if (sysfs == null && files.isEmpty()) {
            throw new BadInputException(
                    "there is nothing to import", "give --local, or files with the output of " + InventoryReader.KINDS);
        }
        if (sysfs != null && !files.isEmpty()) {
            throw new BadInputException("--local cannot be given with files", "import one or the other");
        }
        return sysfs == null ? InventoryReader.read(terminal.read(files)) : Sysfs.read(terminal.resolve(sysfs));
    }
}
