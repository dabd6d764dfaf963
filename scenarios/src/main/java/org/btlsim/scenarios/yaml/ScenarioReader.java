package org.btlsim.scenarios.yaml;

import java.util.List;
import java.util.Optional;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Spelling;

/** Reads a scenario of format 1. */
public final class ScenarioReader {
    private static final String FORMAT = "1";
    private static final int MOST_SETTINGS_FILES = 100;

    private ScenarioReader() {}

    /** The scenario with the settings of the files that it names. */
    public static Scenario read(TextFile file) {
        return open(file).resolve();
    }

    /** For a caller that may yet change the release or add files of settings. */
    public static ScenarioFile open(TextFile file) {
        Field root = root(file);
        requireKnownFormat(root);
        Section top = new Section(Section.Kind.SCENARIO, root);
        Release release = top.optional("openmpi", Release::parse);
        SwitchReader switches = new SwitchReader(top);
        List<HostGroup> groups = new HostReader(new RailReader(release, switches)).read(top);
        new HostNames(groups).requireDistinct(switches.names());
        Scenario scenario = new Scenario(
                title(top, file),
                release,
                top.optional("ucx", UcxVersion::parse),
                HostReader.settings(top, Layer.SCENARIO),
                groups,
                List.copyOf(switches.names()),
                switches.links(),
                file.place());
        return new ScenarioFile(scenario, settingsFiles(top));
    }

    private static List<TextFile> settingsFiles(Section top) {
        List<Field> names = top.items("settings", "a file of settings");
        if (names.size() > MOST_SETTINGS_FILES) {
            Field list = top.find("settings").orElseThrow();
            throw list.refuse("settings is past the limit of " + MOST_SETTINGS_FILES + " files", "name fewer");
        }
        return names.stream().map(Field::namedFile).toList();
    }

    /** The scenario's name, without reading the rest. */
    public static String title(TextFile file) {
        return title(new Section(Section.Kind.SCENARIO, root(file)), file);
    }

    private static String title(Section top, TextFile file) {
        Optional<Field> name = top.find("name");
        return name.isPresent() && !name.get().verbatim().isBlank()
                ? name.get().text()
                : file.name().substring(file.name().lastIndexOf('/') + 1);
    }

    private static Field root(TextFile file) {
        Node root = TreeBuilder.build(file);
        if (!(root instanceof Node.Mapping)) {
            throw new BadInputException(
                    file.place(root.line()),
                    "this is not a scenario, which is YAML with the key rails or hosts",
                    "give MCA settings with --settings, or turn a tool's output into a scenario with btlsim import");
        }
        return new Field(Section.Kind.SCENARIO.label(), root, file, root.line());
    }

    /** Comes first, since a later format may have keys that this one would call unknown. */
    private static void requireKnownFormat(Field root) {
        Field format = root.find("format").orElse(null);
        if (format != null && !format.text().equals(FORMAT)) {
            throw format.refuse(
                    "this btlsim does not read format " + Spelling.quote(format.text()),
                    "write format " + FORMAT + ", or use a newer btlsim");
        }
    }
}
