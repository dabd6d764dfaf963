package org.btlsim.scenarios.writer;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.ShellWords;
import org.btlsim.simulator.text.Spelling;

/** Writes settings as files that Open MPI and shells read as meant: no quotes or trailing comments on a value. */
public final class SettingsWriter {
    private static final Pattern NAME_IN_FILE = Pattern.compile("[\\w.-]+");
    private static final Pattern NAME_IN_SHELL = Pattern.compile("\\w+");
    private static final Pattern ONE_LINE = Pattern.compile("\\P{Cntrl}*");

    /**
     * A file's text.
     *
     * @param leftOut the settings whose names, such as those with a colon, only {@code mpirun --mca} takes
     */
    public record Written(String text, Map<String, String> leftOut) {}

    private SettingsWriter() {}

    /** An MCA parameter file. */
    public static Written parameterFile(Map<String, String> settings) {
        return write(settings, NAME_IN_FILE, "a parameter file", (name, value) -> name + " = " + value);
    }

    /** Lines for a shell to source. */
    public static Written exports(Map<String, String> settings) {
        return write(
                settings,
                NAME_IN_SHELL,
                "a shell variable",
                (name, value) -> "export OMPI_MCA_" + name + "=" + ShellWords.quote(value));
    }

    private static Written write(
            Map<String, String> settings, Pattern names, String medium, BiFunction<String, String, String> line) {
        StringBuilder text = new StringBuilder("# Written by btlsim tune.\n");
        Map<String, String> unfit = new LinkedHashMap<>();
        settings.forEach((name, value) -> {
            if (!ONE_LINE.matcher(name + value).matches()) {
                throw new BadInputException(
                        "the setting " + Spelling.quote(name) + " holds a control character",
                        "rename the rail that it names");
            }
            if (names.matcher(name).matches()) {
                text.append(line.apply(name, value)).append('\n');
            } else {
                unfit.put(name, value);
            }
        });
        if (!unfit.isEmpty()) {
            text.append("# Not complete without these mpirun options, whose names " + medium + " cannot hold:\n")
                    .append("#   " + ShellWords.mcaOptions(unfit) + "\n");
        }
        return new Written(text + (settings.isEmpty() ? "# No setting helps.\n" : ""), unfit);
    }
}
