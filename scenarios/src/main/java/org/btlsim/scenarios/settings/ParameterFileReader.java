package org.btlsim.scenarios.settings;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact.Fault;
import org.btlsim.simulator.mca.setup.Fact.Outcome;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** Reads a parameter file token by token, as {@code opal/util/keyval} does, so that a faulty line has its real effect. */
final class ParameterFileReader {
    private final FileReading reading;
    private final Namespace owner;
    private final Layer layer;
    private final boolean knowsOptions;
    private final KeyvalLexer lexer;
    private final List<Entry> entries = new ArrayList<>();

    private final List<Entry> onLine = new ArrayList<>();
    private boolean sawBareReturn;

    ParameterFileReader(FileReading reading, Layer layer, Release release) {
        this.reading = reading;
        this.owner = Namespace.ofFile(reading.file().name());
        this.layer = layer;
        this.knowsOptions = release.has(SettingsTrait.OPTIONS_IN_FILES);
        this.lexer = new KeyvalLexer(knowsOptions);
    }

    Script read(LocatedText text) {
        if (!reading.file().charset().equals(StandardCharsets.UTF_8)) {
            reading.broken(1, Fault.UTF_16, Outcome.SKIPPED);
            reading.account(1, reading.lines().size());
            return Script.EMPTY;
        }
        if (reading.file().hasByteOrderMark()) {
            reading.broken(1, Fault.BYTE_ORDER_MARK, Outcome.APPLIED);
        }
        List<LocatedText> lines = text.split("\n");
        for (int i = 0; i < lines.size(); i++) {
            line(lines.get(i), i + 1 < lines.size());
        }
        return Script.of(entries);
    }

    private void line(LocatedText line, boolean hasNewline) {
        onLine.clear();
        if (line.length() > 0) {
            reading.account(line.line());
        }
        lexer.start(line, hasNewline);
        boolean isSound = true;
        while (lexer.hasMore()) {
            isSound &= statement(lexer.next());
        }
        if (!isSound && !line.isKnown()) {
            onLine.clear();
            reading.unresolved(line.line(), "What this line sets");
        } else if (!isSound) {
            // The parser goes on after an error, and may take the line's tail for a setting of some other name.
            onLine.removeIf(entry -> entry.syntax() == Syntax.FILE_LINE && !McaNames.isPointToPoint(entry.name()));
            broken(line.toString(), line.line());
        }
        entries.addAll(onLine);
    }

    private boolean statement(KeyvalLexer.Token first) {
        return switch (first.type()) {
            case END -> true;
            case WORD -> assignment(first.text());
            case MCA, EXPORT -> options(first);
            case EQUALS, ERROR -> false;
        };
    }

    private boolean assignment(LocatedText name) {
        KeyvalLexer.Token next = lexer.next();
        if (next.type() == KeyvalLexer.Type.EQUALS) {
            onLine.add(reading.parameter(owner, name, next.value(), layer, Syntax.FILE_LINE));
        }
        return next.type() == KeyvalLexer.Type.EQUALS;
    }

    private boolean options(KeyvalLexer.Token first) {
        for (KeyvalLexer.Token token = first; token.type() != KeyvalLexer.Type.END; token = lexer.next()) {
            if (token.type() == KeyvalLexer.Type.MCA) {
                onLine.add(reading.parameter(owner, token.text(), token.value(), layer, Syntax.FILE_OPTION));
            } else if (token.type() != KeyvalLexer.Type.EXPORT) {
                return false;
            } else if (token.value().length() > 0) {
                onLine.add(reading.variable(token.text(), token.value(), layer, Syntax.FILE_OPTION));
            }
        }
        return true;
    }

    private void broken(String line, int number) {
        Outcome ofComment = onLine.isEmpty() ? Outcome.HARMLESS : Outcome.APPLIED;
        if (line.isBlank() || (line.endsWith("\r") && lexer.isSound(line.stripTrailing()))) {
            if (!sawBareReturn) {
                reading.broken(number, Fault.CARRIAGE_RETURN, Outcome.HARMLESS);
            }
            sawBareReturn = true;
        } else if (lexer.isSound(line)) {
            reading.broken(number, Fault.NO_FINAL_NEWLINE, ofComment);
        } else {
            reading.notice(IntendedSetting.of(line, knowsOptions).broken(reading.place(number), Outcome.SKIPPED));
        }
    }
}
