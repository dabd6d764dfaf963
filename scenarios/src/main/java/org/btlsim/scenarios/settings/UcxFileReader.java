package org.btlsim.scenarios.settings;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact.Fault;
import org.btlsim.simulator.mca.setup.Fact.Outcome;
import org.btlsim.simulator.mca.setup.Syntax;

/** Reads {@code ucx.conf} as UCX's INI parser does ({@code ucs/config/ini.c} and {@code parser.c}). */
final class UcxFileReader {
    private static final Pattern PAIR = Pattern.compile("([^=:]*+)[=:](.*?)(?:\\s;.*)?", Pattern.DOTALL);

    /** The keys that tie the rest of a section to some hosts. */
    private static final Set<String> FILTERS = Set.of("CPU vendor", "CPU model", "Product name");

    private final FileReading reading;
    private final Layer layer;
    private final List<Entry> entries = new ArrayList<>();
    private boolean followsName;
    private boolean isFiltered;

    UcxFileReader(FileReading reading) {
        this.reading = reading;
        this.layer = reading.file().name().matches("(?s)(.*/)?etc/(ucx/)?[^/]*") ? Layer.SITE_FILE : Layer.USER_FILE;
    }

    Script read(LocatedText text) {
        if (reading.file().charset().equals(StandardCharsets.UTF_8)) {
            text.split("\n").stream().filter(line -> line.length() > 0).forEach(this::line);
        } else {
            broken(1, Fault.NOT_A_UCX_SETTING);
        }
        return Script.of(entries);
    }

    private void line(LocatedText whole) {
        reading.account(whole.line());
        LocatedText line = whole.strip();
        String text = line.toString();
        Matcher pair = PAIR.matcher(text);
        if (text.isEmpty() || text.startsWith("#") || text.startsWith(";")) {
            return;
        } else if (!(pair.matches() ? line.group(pair, 1) : line).isKnown()) {
            reading.unresolved(line.line(), "What this line sets");
        } else if (followsName && !whole.toString().startsWith(text)) {
            broken(line.line(), Fault.INDENTED_UCX_LINE);
        } else if (text.startsWith("[") && text.contains("]")) {
            followsName = false;
            isFiltered = false;
        } else if (pair.matches()) {
            followsName = true;
            pair(line.group(pair, 1).strip(), line.group(pair, 2).strip());
        } else {
            broken(line.line(), Fault.NOT_A_UCX_SETTING);
        }
    }

    private void pair(LocatedText name, LocatedText value) {
        if (FILTERS.contains(name.toString())) {
            isFiltered = true;
            reading.unresolved(name.line(), "Whether this section holds for the hosts");
        } else if (Namespace.of(name.toString()) != Namespace.UCX) {
            broken(name.line(), Fault.NOT_A_UCX_SETTING);
        } else if (!isFiltered) {
            entries.add(reading.variable(name, value, layer, Syntax.FILE_LINE));
        }
    }

    private void broken(int line, Fault fault) {
        reading.broken(line, fault, Outcome.SKIPPED_SILENTLY);
    }
}
