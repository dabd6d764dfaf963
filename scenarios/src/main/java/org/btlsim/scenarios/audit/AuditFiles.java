package org.btlsim.scenarios.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.scenarios.inventory.InventoryReader;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.SettingsFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.yaml.ScenarioFile;
import org.btlsim.scenarios.yaml.ScenarioReader;
import org.btlsim.simulator.audit.AuditInput;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** The files that a user gives to an audit. */
public final class AuditFiles implements AuditInput {
    private static final String SCENARIO = "scenario";
    private static final String HARDWARE = "hardware";
    private static final Pattern SCENARIO_KEY = Pattern.compile("(?m)^(?:rails|hosts)\\s*+:|\"(?:rails|hosts)\"\\s*+:");

    private final List<SettingsFiles.Known> known = new ArrayList<>();
    private final List<TextFile> unknown = new ArrayList<>();
    private final List<TextFile> inventories = new ArrayList<>();
    private final SettingsFiles settings;
    private @Nullable Scenario scenario;
    private @Nullable TextFile scenarioFile;

    /**
     * Sorts files by their names and content.
     *
     * @param kinds overrule that: each is {@code FILE=KIND}, or a bare {@code KIND} for all other files
     */
    public AuditFiles(List<TextFile> files, List<String> kinds) {
        Map<String, String> told = kindsByFile(kinds, files);
        for (TextFile file : files) {
            add(file, told.getOrDefault(file.name(), told.get("")));
        }
        if (scenario != null && !inventories.isEmpty()) {
            throw twiceDescribed(inventories.get(0));
        }
        settings = new SettingsFiles(known, unknown);
    }

    /** Reads again only the files that the replacements touch. */
    private AuditFiles(AuditFiles original, List<Fix.Replacement> replacements) {
        original.known.forEach(file -> known.add(edited(file, replacements)));
        original.unknown.forEach(file -> unknown.add(file.edited(replacements)));
        inventories.addAll(original.inventories);
        scenario = original.scenario;
        scenarioFile = original.scenarioFile == null ? null : original.scenarioFile.edited(replacements);
        if (scenarioFile != null && !scenarioFile.equals(original.scenarioFile)) {
            scenario = ScenarioReader.open(scenarioFile).own();
        }
        settings = new SettingsFiles(known, unknown);
    }

    private static SettingsFiles.Known edited(SettingsFiles.Known known, List<Fix.Replacement> replacements) {
        TextFile text = known.file().edited(replacements);
        return text.equals(known.file()) ? known : new SettingsFiles.Known(text, known.kind());
    }

    private static Map<String, String> kindsByFile(List<String> kinds, List<TextFile> files) {
        List<String> words = new ArrayList<>(
                Arrays.stream(FileKind.values()).map(FileKind::word).toList());
        words.addAll(List.of(SCENARIO, HARDWARE));
        Map<String, String> told = new HashMap<>();
        for (String kind : kinds) {
            int equals = kind.lastIndexOf('=');
            String name = kind.substring(0, Math.max(0, equals));
            String word = kind.substring(equals + 1);
            if (!words.contains(word)) {
                throw new BadInputException(
                        Place.of("--kind"),
                        Spelling.quote(word) + " is no kind of file",
                        Spelling.didYouMean(word, words));
            } else if (!name.isEmpty()
                    && files.stream().noneMatch(file -> file.name().equals(name))) {
                throw new BadInputException(
                        Place.of("--kind"), Spelling.quote(name) + " is not among the files", "name it as it is given");
            }
            told.put(name, word);
        }
        return told;
    }

    private void add(TextFile file, @Nullable String told) {
        Optional<FileKind> kind = told == null
                ? FileKind.of(file)
                : Arrays.stream(FileKind.values())
                        .filter(any -> any.word().equals(told))
                        .findFirst();
        if (kind.isPresent()) {
            known.add(new SettingsFiles.Known(file, kind.get()));
        } else if (told == null ? SCENARIO_KEY.matcher(file.raw()).find() : told.equals(SCENARIO)) {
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
        read.settings().forEach(named -> add(named, null));
    }

    private static BadInputException twiceDescribed(TextFile file) {
        return new BadInputException(
                file.place(),
                "a scenario describes the hardware already",
                "give one scenario, or system tools' output");
    }

    /** Those that hold settings, with the ones that a scenario names. */
    public List<TextFile> texts() {
        return Stream.of(
                        known.stream().map(SettingsFiles.Known::file),
                        unknown.stream(),
                        Stream.ofNullable(scenarioFile))
                .flatMap(files -> files)
                .toList();
    }

    @Override
    public AuditFiles edited(List<Fix.Replacement> replacements) {
        return new AuditFiles(this, replacements);
    }

    @Override
    public Optional<Release> release() {
        return Optional.ofNullable(scenario).map(Scenario::openmpi).or(settings::release);
    }

    @Override
    public List<Source> readAs(Release release) {
        List<Source> sources = new ArrayList<>(settings.readAs(release));
        if (scenario != null && scenarioFile != null) {
            sources.add(Source.of(scenario.place().file(), SCENARIO, scenarioFile.lines(), scenario.settings()));
        }
        inventories.forEach(file -> sources.add(Source.of(file.name(), HARDWARE, file.lines(), List.of())));
        return sources;
    }

    @Override
    public Optional<Hardware> hardware(@Nullable Release release) {
        if (inventories.isEmpty()) {
            return Optional.ofNullable(scenario).map(found -> new Hardware(found, List.of(), Map.of()));
        }
        Imported imported = InventoryReader.hardware(inventories, release);
        Map<String, String> bonds = new HashMap<>();
        for (Port port : imported.ports()) {
            if (port.master() != null) {
                bonds.put(port.name(), port.master());
            }
        }
        return Optional.of(new Hardware(imported.scenario(), imported.findings(), bonds));
    }
}
