package org.btlsim.scenarios.yaml;

import java.io.IOException;
import java.io.StringReader;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.units.Size;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** The YAML parser's events, with its errors put in a user's terms. */
final class Events {
    /** The parser takes quadratic time over one long token. */
    static final Size LONGEST_VALUE = Size.ofMiB(2);

    private static final int BUFFER_CHARS = 16 * 1024;

    private final TextFile file;
    private final String text;
    private final Iterator<Event> events;
    private long readSinceEvent;
    private int lastLine = 1;

    Events(TextFile file) {
        this.file = file;
        // Text copied from a web page is indented with no-break spaces, which Windows-1252 turns into U+FFFD.
        String spaced = file.text().replace('\u00a0', ' ');
        this.text = spaced.indexOf('\uFFFD') < 0
                ? spaced
                : Pattern.compile("(?m)^[ \uFFFD]++|(?<=[:,]|^-| -)\uFFFD++")
                        .matcher(spaced)
                        .replaceAll(gap -> " ".repeat(gap.group().length()));
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(BUFFER_CHARS)
                .build();
        this.events = new Parse(settings).parseReader(new MeteredReader()).iterator();
    }

    Event next() {
        try {
            Event event = events.next();
            readSinceEvent = 0;
            lastLine = line(event);
            return event;
        } catch (MarkedYamlEngineException e) {
            throw syntaxError(e);
        } catch (ReaderException e) {
            throw controlCharacter(e.getCodePoint());
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw new BadInputException(file.place(lastLine), "this is not valid YAML", "check from this line on");
        }
    }

    static int line(Event event) {
        return event.getStartMark().orElseThrow().getLine() + 1;
    }

    BadInputException refuse(Event event, String problem, String remedy) {
        return new BadInputException(file.place(line(event)), problem, remedy);
    }

    private BadInputException controlCharacter(int codePoint) {
        long line = text.substring(0, Math.max(0, text.indexOf(codePoint)) + 1)
                .lines()
                .count();
        return new BadInputException(
                file.place((int) line),
                String.format(Locale.ROOT, "the control character U+%04X is not allowed in YAML", codePoint),
                "remove it");
    }

    private BadInputException syntaxError(MarkedYamlEngineException error) {
        int line = error.getProblemMark().map(Mark::getLine).orElse(lastLine - 1) + 1;
        int start = error.getContextMark().map(Mark::getLine).orElse(line - 1) + 1;
        String source = text.lines().skip(line - 1).findFirst().orElse("");
        String indent =
                source.substring(0, source.length() - source.stripLeading().length());
        boolean mayHaveTabs = text.lines().limit(line).anyMatch(earlier -> earlier.startsWith("{"));
        if (indent.contains("\t") && !mayHaveTabs) {
            return new BadInputException(file.place(line), "a tab indents this line", "indent with spaces");
        }
        String context = start == line ? "" : ", " + error.getContext() + " from line " + start;
        return new BadInputException(
                file.place(line),
                "this is not valid YAML (" + error.getProblem() + context + ")",
                source.matches(".{0,500}\\w\\[\\d.*")
                        ? "put a host list in quotes, like \"node[1-4]\""
                        : "check the indentation, colons, quotes and brackets");
    }

    private final class MeteredReader extends StringReader {
        MeteredReader() {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            readSinceEvent += length;
            if (readSinceEvent > LONGEST_VALUE.bytes() + 2 * BUFFER_CHARS) {
                throw new BadInputException(
                        file.place(lastLine),
                        "a value or a run of comments is past the limit of " + LONGEST_VALUE,
                        "check for an unclosed quote, or split it");
            }
            return super.read(buffer, offset, length);
        }
    }
}
