package org.btlsim.cli.shell;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.reports.document.Labels;
import org.btlsim.scenarios.yaml.ScenarioFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --versus}, and the labels of the two sides. */
public final class VersusOptions {
    private final Terminal terminal;

    @Option(
            names = "--versus",
            paramLabel = "OTHER",
            description = "Compare with another scenario, a release, a version of UCX (ucx-1.15), an engine (ob1, ucx),"
                    + " a file of settings or one NAME=VALUE. Repeat it to combine them.")
    private List<String> words = new ArrayList<>();

    @Option(
            names = "--label",
            paramLabel = "TEXT",
            description = "What to call the first side of --versus. Default: A.")
    private @Nullable String label;

    @Option(names = "--versus-label", paramLabel = "TEXT", description = "What to call the second. Default: B.")
    private @Nullable String versusLabel;

    VersusOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Whether there is a second side. A label without one is bad input. */
    public boolean isGiven() {
        if (words.isEmpty() && (label != null || versusLabel != null)) {
            throw new BadInputException(
                    "a label names one side of a comparison", "add --versus, or leave the label out");
        }
        return !words.isEmpty();
    }

    /** The first scenario as the words change it. The common options apply to both sides. */
    public Scenario other(ScenarioFile first, SettingsOptions common) {
        return Versus.of(words, first, common, terminal);
    }

    public Labels labels() {
        String first = label == null ? "A" : label.strip();
        String second = versusLabel == null ? "B" : versusLabel.strip();
        if (first.isEmpty() || second.isEmpty() || first.equals(second)) {
            throw new BadInputException(
                    "the labels do not tell the two sides apart", "give each side a name of its own");
        }
        return new Labels(first, second, String.join(", ", words));
    }
}
