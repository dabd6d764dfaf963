package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Syntax;

/** Reads the output of {@code env} or {@code set}. */
final class EnvironmentReader {
    private static final Pattern FUNCTION = Pattern.compile("\\S++ ?\\(\\) ?\\{.*|[^\\s=]++=\\(\\) \\{.*");

    /** Such a file is no dump: a shell, systemd or Compose reads it, and drops either kind of quotes. */
    private static final Pattern WRITTEN = Pattern.compile("\\.env\\b|etc/(?:environment|default/|sysconfig/)");

    private static final Pattern WRITTEN_VALUE =
            Pattern.compile("(?:([\"'])([^\"']*+)\\1\\h*+|([^#]*+))(?:(?<=\\h)#.*)?");

    private EnvironmentReader() {}

    static Script read(LocatedText text, FileReading reading) {
        List<Entry> entries = new ArrayList<>();
        List<LocatedText> located = text.split("\n");
        List<String> lines = located.stream().map(LocatedText::toString).toList();
        NavigableSet<Integer> functionEnds = functionEnds(lines);
        boolean isWritten = WRITTEN.matcher(reading.file().name()).find();
        for (int i = 0; i < lines.size(); i++) {
            int equals = lines.get(i).indexOf('=');
            if (FUNCTION.matcher(lines.get(i)).matches() && !lines.get(i).endsWith("}")) {
                i = Objects.requireNonNullElse(functionEnds.higher(i), i);
            } else if (equals > 0 && located.get(i).slice(0, equals).isKnown()) {
                LocatedText line = located.get(i);
                entries.add(reading.variable(
                        line.slice(0, equals),
                        unquoted(line.from(equals + 1), isWritten),
                        Layer.ENVIRONMENT,
                        Syntax.ENVIRONMENT_DUMP));
            }
        }
        return Script.of(entries);
    }

    /** After sort or grep a function is in pieces, and its brace is missing or follows some variable. */
    private static NavigableSet<Integer> functionEnds(List<String> lines) {
        return IntStream.range(1, lines.size())
                .filter(i -> lines.get(i).startsWith("}") && !lines.get(i - 1).matches("(?s)\\w++=.*|}.*"))
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** {@code set} adds single quotes. Double ones, in the output of env, are part of the value. */
    private static LocatedText unquoted(LocatedText text, boolean isWritten) {
        Matcher written = WRITTEN_VALUE.matcher(text.toString());
        if (isWritten && written.matches()) {
            return text.group(written, written.group(1) == null ? 3 : 2).strip();
        }
        return text.toString().matches("(?s)'.*'") ? text.slice(1, text.length() - 1) : text;
    }
}
