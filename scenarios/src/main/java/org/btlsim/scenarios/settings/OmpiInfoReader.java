package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;

/** Reads {@code ompi_info --all} and {@code --parsable}. A value whose source is the default is no setting. */
final class OmpiInfoReader {
    private static final Pattern VERSION =
            Pattern.compile("\\s*+(?:Open MPI: |ompi:version:full:)(\\d+\\.\\d+)(\\.\\d+)?");
    private static final Pattern COMPONENT =
            Pattern.compile("\\s*+MCA (btl|pml): (\\w++) \\(MCA v|mca:(btl|pml):(\\w++):version:");
    private static final Pattern PARAMETER = Pattern.compile("\\s*+MCA [\\w ]++: parameter\\b");
    private static final Pattern PRETTY = Pattern.compile("(?s)[^\"]*+\"([^\"]++)\"\\s++\\(current\\s++value:\\s++"
            + "(\".*?\"|<.*?>),\\s++data\\s++source:\\s++(.*)");
    private static final Pattern PARSABLE =
            Pattern.compile("(?s)mca:\\w++:\\w++:param:(\\S+?):(value|source|data_source|synonym_of):(.*)");

    /** A terminal wraps the facts of one parameter over this many lines at most. */
    private static final int MOST_WRAPPED_LINES = 12;

    private final TextFile file;
    private final Release release;
    private final List<String> lines;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final List<Fact> facts = new ArrayList<>();

    /** In parsable output, a value waits here for the line that gives its source. */
    private @Nullable Setting pending;

    OmpiInfoReader(TextFile file, Release release) {
        this.file = file;
        this.release = release;
        // Among other line ends, a lone carriage return is part of a value that came from a Windows file.
        this.lines = file.raw().contains("\n") ? List.of(file.raw().split("\r?\n", -1)) : file.lines();
    }

    static Optional<Release> release(TextFile file) {
        List<String> lines = file.lines();
        for (int i = 0; i < lines.size(); i++) {
            Matcher version = VERSION.matcher(lines.get(i));
            if (version.lookingAt()) {
                // Up to 1.8, the first release of a series calls itself 1.5, not 1.5.0.
                String patch = version.group(2) == null ? ".0" : version.group(2);
                return Optional.of(file.place(i + 1).read(() -> Release.parse(version.group(1) + patch)));
            }
        }
        return Optional.empty();
    }

    Source read() {
        for (int i = 0; i < lines.size(); i++) {
            Matcher component = COMPONENT.matcher(lines.get(i));
            if (component.lookingAt()) {
                int group = component.group(1) == null ? 3 : 1;
                facts.add(new Fact.Built(component.group(group), component.group(group + 1)));
            } else if (PARAMETER.matcher(lines.get(i)).lookingAt()) {
                pretty(i);
            } else {
                parsable(i);
            }
        }
        return new Source(
                file.name(), FileKind.OMPI_INFO.label(), lines, List.copyOf(entries.values()), List.of(), facts);
    }

    private void pretty(int index) {
        Matcher parameter = PRETTY.matcher(unwrapped(index));
        if (parameter.matches()) {
            String shown = parameter.group(2);
            String text = shown.equals("<none>") ? "" : shown.substring(1, shown.length() - 1);
            String source = parameter.group(3);
            add(parameter.group(1), text, source.replaceFirst("(?s),\\s++level:.*", ""), file.place(index + 1));
            if (source.contains("synonym of:")) {
                dropSynonym(parameter.group(1));
            }
        }
    }

    private String unwrapped(int index) {
        StringBuilder text = new StringBuilder(lines.get(index).strip());
        int end = Math.min(lines.size(), index + MOST_WRAPPED_LINES);
        for (int i = index + 1;
                i < end && !isComplete(text) && !lines.get(i).stripLeading().startsWith("MCA ");
                i++) {
            text.append(' ').append(lines.get(i).strip());
        }
        return text.toString();
    }

    private static boolean isComplete(StringBuilder text) {
        return text.indexOf("source:") >= 0 && text.charAt(text.length() - 1) == ')';
    }

    private void parsable(int index) {
        Matcher line = PARSABLE.matcher(lines.get(index).stripTrailing());
        if (!line.matches() || line.group(1).endsWith(":enumerator")) {
            return;
        }
        String name = line.group(1);
        String rest = line.group(3);
        if (line.group(2).equals("value")) {
            // A value is quoted just if it has a colon.
            boolean isQuoted = rest.contains(":") && rest.startsWith("\"") && rest.endsWith("\"");
            String text = isQuoted ? rest.substring(1, rest.length() - 1) : rest;
            pending = new Setting(name, text, Layer.ENVIRONMENT, file.place(index + 1));
        } else if (line.group(2).equals("synonym_of")) {
            dropSynonym(name);
        } else if (pending != null && pending.name().equals(name)) {
            add(name, pending.text(), rest, pending.place());
        }
    }

    private void add(String name, String text, String source, Place place) {
        facts.add(new Fact.Registered(name));
        Layer layer = layerOf(source);
        if (layer != null) {
            Syntax syntax = layer == Layer.ENVIRONMENT ? Syntax.SHELL : Syntax.FILE_LINE;
            entries.put(name, Entry.of(new Setting(name, text, layer, place), syntax));
        }
    }

    /** A synonym repeats the value of the real name, unless the output was cut down to the synonym. */
    private void dropSynonym(String name) {
        String real = release.parameters().realName(name);
        if (real.equals(name) || entries.containsKey(real)) {
            entries.remove(name);
        }
    }

    /** Null for a default, or a value that Open MPI's own code has set. */
    private static @Nullable Layer layerOf(String source) {
        if (source.startsWith("environment") || source.startsWith("command line")) {
            return Layer.ENVIRONMENT;
        } else if (source.startsWith("override") || source.contains("mca-params-override.conf")) {
            return Layer.OVERRIDE_FILE;
        } else if (source.startsWith("file")) {
            return source.contains("/mca-params.conf") ? Layer.USER_FILE : Layer.SITE_FILE;
        }
        return null;
    }
}
