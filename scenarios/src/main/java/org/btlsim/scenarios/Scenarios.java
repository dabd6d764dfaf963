package org.btlsim.scenarios;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.btlsim.scenarios.text.Examples;
import org.btlsim.scenarios.text.Inputs;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.yaml.ScenarioReader;
import org.btlsim.simulator.scenario.Scenario;

/**
 * Reads scenarios, in YAML or JSON. Every method throws {@link BadInputException}, with the file, line, cause and
 * remedy, for a scenario that it refuses.
 *
 * <pre>{@code
 * Scenario scenario = Scenarios.parse("two rails", """
 *         rails:
 *           - {name: eth0, btl: tcp, link: 25 Gb/s}
 *           - {name: eth1, btl: tcp, link: 10 Gb/s}
 *         """);
 * }</pre>
 */
public final class Scenarios {
    private Scenarios() {}

    /** Reads a file, and the files that its {@code settings} and {@code measured} keys name. */
    public static Scenario read(Path file) {
        return ScenarioReader.read(new Inputs(Path.of(""), InputStream.nullInputStream()).open(file));
    }

    /**
     * Reads a text and touches no file, so {@code settings} and {@code measured} are refused.
     *
     * @param name what messages call the text
     */
    public static Scenario parse(String name, String text) {
        return ScenarioReader.read(TextFile.of(name, text));
    }

    /** Reads a scenario that ships with btlsim, such as {@code mx-unit-mismatch}. */
    public static Scenario bundled(String name) {
        return ScenarioReader.read(Examples.scenario(name));
    }

    /** The title of each bundled scenario by its name, in alphabetical order. */
    public static Map<String, String> bundledTitles() {
        Map<String, String> titles = new LinkedHashMap<>();
        for (String name : Examples.scenarioNames()) {
            titles.put(name, ScenarioReader.title(Examples.scenario(name)));
        }
        return Collections.unmodifiableMap(titles);
    }
}
