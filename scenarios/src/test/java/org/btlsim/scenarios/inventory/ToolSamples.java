package org.btlsim.scenarios.inventory;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.btlsim.scenarios.importing.Importer;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.writer.ScenarioWriter;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Bandwidth;

final class ToolSamples {
    static final Path FOLDER = Path.of("src/test/resources/org/btlsim/scenarios/inventory");

    private ToolSamples() {}

    static String text(String name) {
        return TextFile.read(FOLDER.resolve(name)).text();
    }

    /** A sample that also seeds the fuzzer. */
    static String seed(String name) {
        return TextFile.read(Path.of("src/test/resources/fuzz/inventory", name)).text();
    }

    static Inventory inventory(String... texts) {
        return InventoryReader.read(IntStream.range(0, texts.length)
                .mapToObj(i -> TextFile.of("file" + (i + 1), texts[i]))
                .toList());
    }

    static Imported imported(String... texts) {
        return Importer.assemble(inventory(texts), null, null);
    }

    static Double mbps(Imported imported, String port) {
        Bandwidth rate = imported.ports().stream()
                .filter(each -> each.name().equals(port))
                .findFirst()
                .orElseThrow()
                .dataRate();
        return rate == null ? null : Math.rint(rate.toMbps());
    }

    static List<Rail> rails(Imported imported) {
        return imported.scenario().host(0).rails();
    }

    static Rail rail(Imported imported, String name) {
        return rails(imported).stream()
                .filter(rail -> rail.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static List<String> messages(Imported imported, String rule) {
        return imported.findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .map(Finding::message)
                .toList();
    }

    static List<String> hosts(Imported imported) {
        return imported.scenario().groups().stream()
                .flatMap(group -> group.names().stream())
                .toList();
    }

    /** The scenario without its first two lines, which name the file. */
    static String body(Imported imported) {
        return ScenarioWriter.write(imported.scenario()).split("\n", 3)[2];
    }

    static String ibstat(String device, String state, String rate, String layer) {
        return """
                CA '%s'
                \tCA type: MT4099
                \tNumber of ports: 1
                \tPort 1:
                \t\tState: %s
                \t\tRate: %s
                \t\tPort GUID: 0x0002c90300a10000
                \t\tLink layer: %s
                """.formatted(device, state, rate, layer);
    }

    static String ethtool(String name, String speed) {
        return "Settings for %s:\n\tSpeed: %s\n\tDuplex: Full\n\tLink detected: yes\n".formatted(name, speed);
    }
}
