package org.btlsim.scenarios.fuzz;

import java.util.List;
import java.util.stream.Stream;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.scenarios.benchmark.BenchmarkReader;
import org.btlsim.scenarios.flows.FlowsReader;
import org.btlsim.scenarios.importing.Importer;
import org.btlsim.scenarios.inventory.InventoryReader;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;

/** What Jazzer calls; {@code src/test/fuzz/run} starts it. Any input must give a result or be refused as bad input. */
public final class FuzzTarget {
    private static final List<Release> RELEASES =
            Stream.of("1.6", "4.1", "5.0").map(Release::parse).toList();

    private static final Scenario HOSTS = Scenarios.parse("hosts", "rails: [{name: e, btl: tcp, link: 1 Gb/s}]");

    private FuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        try {
            read(System.getProperty("reader"), input);
        } catch (BadInputException refused) {
            // A refusal is a right answer.
        }
    }

    /** The reader is inventory, benchmark, flows, or kinds of settings file joined by +. */
    static void read(String reader, byte[] input) {
        TextFile file = TextFile.of("input", input);
        switch (reader) {
            case "inventory" -> Importer.assemble(InventoryReader.read(List.of(file)), null, null);
            case "benchmark" -> BenchmarkReader.readAll(file);
            case "flows" -> FlowsReader.read(file, HOSTS);
            default -> Stream.of(reader.split("\\+", 0)).forEach(kind -> audit(file, kind));
        }
    }

    private static void audit(TextFile file, String kind) {
        FileKind.of(file);
        AuditFiles files = new AuditFiles(List.of(file), List.of(kind));
        RELEASES.forEach(release -> Audit.of(files, AuditOptions.DEFAULT.withRelease(release)));
    }
}
