package org.btlsim.scenarios.settings;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact.Fault;
import org.btlsim.simulator.mca.setup.Fact.Outcome;
import org.btlsim.simulator.mca.setup.Syntax;

/** Reads a tune file as PRRTE's mpirun does: split at single blanks, and fatal if a word does not fit. */
final class StrictTuneReader {
    private final FileReading reading;
    private final List<Entry> entries = new ArrayList<>();

    StrictTuneReader(FileReading reading) {
        this.reading = reading;
    }

    Script read(LocatedText text) {
        if (reading.file().hasByteOrderMark()) {
            Fault fault =
                    reading.file().charset().equals(StandardCharsets.UTF_8) ? Fault.BYTE_ORDER_MARK : Fault.UTF_16;
            reading.broken(1, fault, Outcome.FATAL);
        }
        List<LocatedText> lines = text.split("\n");
        lines.forEach(this::line);
        LocatedText last = lines.get(lines.size() - 1);
        if (!last.toString().isBlank() && !last.toString().contains("#")) {
            // It cuts off each line's last character, which it takes to be the newline.
            reading.broken(last.line(), Fault.NO_FINAL_NEWLINE, Outcome.APPLIED);
        }
        return Script.of(entries);
    }

    private void line(LocatedText line) {
        if (line.length() > 0) {
            reading.account(line.line());
        }
        Place place = reading.place(line.line());
        List<LocatedText> pieces = line.split(" ");
        List<String> words = pieces.stream().map(LocatedText::toString).toList();
        int at = 0;
        while (at < words.size() && !words.get(at).isEmpty() && !words.get(at).startsWith("#")) {
            int taken = statement(words.subList(at, words.size()), pieces.subList(at, words.size()));
            if (!pieces.get(at).isKnown() && !words.get(at).contains("=")) {
                reading.unresolved(line.line(), "What this line sets");
                return;
            } else if (taken == 0) {
                broken(String.join(" ", words.subList(at, words.size())), place);
                return;
            }
            at += taken;
        }
        String rest = String.join(" ", words.subList(at, words.size())).strip();
        if (!rest.isEmpty() && !rest.startsWith("#")) {
            reading.notice(meant(rest, Fault.EXTRA_BLANKS).broken(place, Outcome.SKIPPED_SILENTLY));
        }
    }

    /** How many words it takes; 0 if they cannot be read. */
    private int statement(List<String> words, List<LocatedText> pieces) {
        String first = words.get(0);
        if (first.equals("--mca") && words.size() >= 3) {
            if (words.get(1).isEmpty() || words.get(2).isEmpty()) {
                return 0;
            }
            int from = words.get(2).startsWith("\"") ? 1 : 0;
            int to = words.get(2).length() - (words.get(2).endsWith("\"") ? 1 : 0);
            add(pieces.get(1), pieces.get(2).slice(from, Math.max(from, to)), Syntax.FILE_OPTION);
            return 3;
        } else if (first.equals("-x") && words.size() >= 2) {
            boolean isSpaced = words.size() >= 4 && words.get(2).equals("=");
            LocatedText pair = LocatedText.join(pieces.subList(1, isSpaced ? 4 : 2));
            int sign = pair.toString().indexOf('=');
            if (sign > 0) {
                entries.add(reading.variable(
                        pair.slice(0, sign), pair.from(sign + 1), Layer.TUNE_FILE, Syntax.FILE_OPTION));
            }
            return isSpaced ? 4 : 2;
        }
        int equals = first.indexOf('=');
        if (equals <= 0 || (first.endsWith("=") && words.size() > 1)) {
            return 0;
        }
        add(pieces.get(0).slice(0, equals), pieces.get(0).from(equals + 1), Syntax.FILE_LINE);
        return 1;
    }

    private void add(LocatedText name, LocatedText value, Syntax syntax) {
        entries.add(reading.parameter(Namespace.MCA, name, value, Layer.TUNE_FILE, syntax));
    }

    private void broken(String rest, Place place) {
        IntendedSetting intent = IntendedSetting.of(rest, true);
        Outcome outcome = Outcome.FATAL;
        if (rest.isBlank()) {
            intent = new IntendedSetting(rest.contains("\r") ? Fault.CARRIAGE_RETURN : Fault.EXTRA_BLANKS, null, null);
        } else if (rest.startsWith("-mca")) {
            intent = meant(rest, Fault.SINGLE_DASH);
        } else if (rest.strip().startsWith("--mca") && intent.fault() != Fault.OPTION_WITHOUT_VALUE) {
            intent = meant(rest, Fault.EXTRA_BLANKS);
            outcome = rest.contains("\t") ? Outcome.FATAL : Outcome.SKIPPED_SILENTLY;
        } else if (intent.name() != null && intent.fault() == Fault.UNREADABLE) {
            intent = new IntendedSetting(Fault.BLANKS_AROUND_EQUALS_SIGN, intent.name(), intent.text());
        }
        reading.notice(intent.broken(place, outcome));
    }

    private static IntendedSetting meant(String text, Fault fault) {
        IntendedSetting first = IntendedSetting.of(text, false);
        return new IntendedSetting(fault, first.name(), first.text());
    }
}
