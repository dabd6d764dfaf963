package org.btlsim.scenarios.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.scenarios.importing.Importer;
import org.btlsim.scenarios.inventory.InventoryReader;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.KnownFile;
import org.btlsim.scenarios.settings.SettingsFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.yaml.ScenarioFile;
import org.btlsim.scenarios.yaml.ScenarioReader;
import org.btlsim.simulator.audit.AuditInput;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** The files that a user gives to an audit. */
public final class AuditFiles implements AuditInput {
    public static final AuditFiles NONE = new AuditFiles(List.of(), ToldKinds.NONE);

    private static final Pattern SCENARIO_KEY = Pattern.compile("(?m)^(?:rails|hosts)\\s*+:|\"(?:rails|hosts)\"\\s*+:");

    private final List<KnownFile> known = new ArrayList<>();
    private final List<TextFile> unknown = new ArrayList<>();
    private final List<TextFile> inventories = new ArrayList<>();
    private final SettingsFiles settings;
    private @Nullable Scenario scenario;
    private @Nullable TextFile scenarioFile;

    /** Sorts files by their names and content, unless their kinds are told, as {@code --kind} spells them. */
    public AuditFiles(List<TextFile> files, List<String> kinds) {
        this(files, new ToldKinds(kinds, files.stream().map(TextFile::name).toList()));
    }

    public AuditFiles(List<TextFile> files, ToldKinds kinds) {
        files.forEach(file -> add(file, kinds));
        if (scenario != null && !inventories.isEmpty()) {
            throw twiceDescribed(inventories.get(0));
        }
        settings = new SettingsFiles(known, unknown);
    }

    /** Reads again only the files that the replacements touch. */
    private AuditFiles(AuditFiles original, List<Fix.Replacement> replacements, List<KnownFile> more) {
        original.known.forEach(file -> known.add(file.edited(replacements)));
        known.addAll(more);
        original.unknown.forEach(file -> unknown.add(file.edited(replacements)));
        inventories.addAll(original.inventories);
        scenario = original.scenario;
        scenarioFile = original.scenarioFile == null ? null : original.scenarioFile.edited(replacements);
        if (scenarioFile != null && !scenarioFile.equals(original.scenarioFile)) {
            scenario = ScenarioReader.open(scenarioFile).own();
        }
        settings = new SettingsFiles(known, unknown);
    }

    private void add(TextFile file, ToldKinds kinds) {
        String told = kinds.wordFor(file);
        Optional<FileKind> kind = kinds.kindOf(file);
        if (kind.isPresent()) {
            known.add(new KnownFile(file, kind.get()));
        } else if (told == null ? SCENARIO_KEY.matcher(file.raw()).find() : told.equals(ToldKinds.SCENARIO)) {
            addScenario(file);
        } else if (told != null || InventoryReader.recognises(file)) {
            inventories.add(file);
        } else {
            unknown.add(file);
        }
    }

    private void addScenario(TextFile file) {
        if (scenario != null) {
            throw twiceDescribed(file);
        }
        ScenarioFile read = ScenarioReader.open(file);
        scenario = read.own();
        scenarioFile = file;
        read.settings().forEach(named -> add(named, ToldKinds.NONE));
    }

    private static BadInputException twiceDescribed(TextFile file) {
        return new BadInputException(
                file.place(),
                "a scenario describes the hardware already",
                "give one scenario, or system tools' output");
    }

    /** These and some more, which are not read again. */
    public AuditFiles with(List<KnownFile> more) {
        return new AuditFiles(this, List.of(), more);
    }

    /** Of all the files, the scenario's first. */
    public List<String> names() {
        return Stream.of(Stream.ofNullable(scenarioFile), texts().stream(), inventories.stream())
                .flatMap(files -> files.map(TextFile::name))
                .distinct()
                .toList();
    }

    /** Those that hold settings, with the ones that a scenario names. */
    public List<TextFile> texts() {
        return Stream.of(known.stream().map(KnownFile::text), unknown.stream(), Stream.ofNullable(scenarioFile))
                .flatMap(files -> files)
                .toList();
    }

    @Override
    public AuditFiles edited(List<Fix.Replacement> replacements) {
        return new AuditFiles(this, replacements, List.of());
    }

    @Override
    public Optional<Release> release() {
        return Optional.ofNullable(scenario).map(Scenario::openmpi).or(settings::release);
    }

    @Override
    public List<Source> readAs(Release release) {
        List<Source> sources = new ArrayList<>(settings.readAs(release));
        if (scenario != null && scenarioFile != null) {
            sources.add(
                    Source.of(scenario.place().file(), ToldKinds.SCENARIO, scenarioFile.lines(), scenario.settings()));
        }
        inventories.forEach(file -> sources.add(Source.of(file.name(), ToldKinds.HARDWARE, file.lines(), List.of())));
        return sources;
    }

    @Override
    public Optional<Hardware> hardware(@Nullable Release release) {
        if (inventories.isEmpty()) {
            return Optional.ofNullable(scenario).map(found -> new Hardware(found, List.of(), Map.of()));
        }
        Imported imported = Importer.assemble(InventoryReader.read(inventories), release, null);
        Map<String, String> bonds = new HashMap<>();
        for (Port port : imported.ports()) {
            if (port.master() != null) {
                bonds.put(port.name(), port.master());
            }
        }
        // Output that lists no ports, such as that of ucx_info -v, does not say that the hosts have none.
        List<Finding> findings = imported.findings().stream()
                .map(finding -> finding.id() == RuleId.NO_USABLE_PORT
                                && imported.ports().isEmpty()
                        ? finding.withSeverity(Severity.NOTE)
                                .withMessage("These files list no ports, so the rails are not judged.")
                        : finding)
                .toList();
        return Optional.of(new Hardware(imported.scenario(), findings, bonds));
    }
}
