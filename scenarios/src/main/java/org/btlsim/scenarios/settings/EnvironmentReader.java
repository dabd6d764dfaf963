package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.mca.setup.Syntax;

/** Reads the output of {@code env} or {@code set}, or an environment itself. */
public final class EnvironmentReader {
    private static final Pattern FUNCTION = Pattern.compile("\\S++ ?\\(\\) ?\\{.*|[^\\s=]++=\\(\\) \\{.*");

    private final List<Entry> entries = new ArrayList<>();
    private final List<Fact> facts = new ArrayList<>();

    private EnvironmentReader() {}

    static Source read(TextFile file) {
        EnvironmentReader reader = new EnvironmentReader();
        List<String> lines = file.lines();
        NavigableSet<Integer> functionEnds = functionEnds(lines);
        for (int i = 0; i < lines.size(); i++) {
            String[] pair = lines.get(i).split("=", 2);
            if (FUNCTION.matcher(lines.get(i)).matches() && !lines.get(i).endsWith("}")) {
                i = Objects.requireNonNullElse(functionEnds.higher(i), i);
            } else if (pair.length == 2) {
                reader.add(pair[0], unquoted(pair[1]), file.place(i + 1), Syntax.ENVIRONMENT_DUMP);
            }
        }
        return FileKind.ENV.source(file, reader.entries, reader.facts);
    }

    /** After sort or grep a function is in pieces, and its brace is missing or follows some variable. */
    private static NavigableSet<Integer> functionEnds(List<String> lines) {
        return IntStream.range(1, lines.size())
                .filter(i -> lines.get(i).startsWith("}") && !lines.get(i - 1).matches("(?s)\\w++=.*|}.*"))
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public static Source read(String name, Map<String, String> environment) {
        EnvironmentReader reader = new EnvironmentReader();
        new TreeMap<>(environment)
                .forEach((variable, text) -> reader.add(variable, text, Place.of(name), Syntax.SHELL));
        return new Source(name, "this shell", List.of(), reader.entries, List.of(), reader.facts);
    }

    private void add(String variable, String text, Place place, Syntax syntax) {
        if (McaNames.hasPrefix(variable)) {
            entries.add(Entry.of(new Setting(McaNames.ofVariable(variable), text, Layer.ENVIRONMENT, place), syntax));
        } else if (variable.startsWith(Fact.Viadev.PREFIX)) {
            facts.add(new Fact.Viadev(place, variable));
        }
    }

    /** {@code set} adds single quotes. Double ones, in the output of env, are part of the value. */
    private static String unquoted(String text) {
        return text.length() > 1 && text.startsWith("'") && text.endsWith("'")
                ? text.substring(1, text.length() - 1)
                : text;
    }
}
