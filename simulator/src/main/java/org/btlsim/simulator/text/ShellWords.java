package org.btlsim.simulator.text;

import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes settings for a shell, so that users' text stays text. */
public final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[\\w.,:/@%+=-]+");

    private ShellWords() {}

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** As options of {@code mpirun}. */
    public static String mcaOptions(Map<String, String> settings) {
        StringJoiner options = new StringJoiner(" ");
        settings.forEach((name, text) -> options.add("--mca " + quote(name) + " " + quote(text)));
        return options.toString();
    }

    /** Each as NAME=VALUE, after the same opening. */
    public static String assignments(String opening, Map<String, String> variables) {
        StringBuilder words = new StringBuilder();
        variables.forEach((name, text) -> words.append(opening + name + "=" + quote(text)));
        return words.toString();
    }
}
