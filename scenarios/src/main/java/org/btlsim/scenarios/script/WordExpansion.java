package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Expands words with the variables of one path, as the shell would.
 *
 * @param substitutions given the commands of each substitution that may launch something
 */
record WordExpansion(ShellState shell, SettingsLedger ledger, FileReading reading, Consumer<Step> substitutions) {
    private static final Pattern ARGUMENT = Pattern.compile("[1-9]\\d{0,3}|[@*]");
    private static final String BLANKS = " \t\n";

    /** The arguments that the words become. */
    List<LocatedText> fields(List<Word> words) {
        Fields fields = new Fields();
        for (Word word : words) {
            int before = fields.done.size();
            word.parts().forEach(part -> add(part, fields));
            fields.end();
            // A variable that should hold the value of an --mca is empty only until the user fills it.
            if (fields.done.size() == before
                    && before > 1
                    && fields.done.get(before - 2).toString().endsWith("-mca")
                    && word.parts().size() == 1
                    && word.parts().get(0) instanceof Word.Reference empty) {
                fields.done.add(LocatedText.unknown("$" + empty.name(), empty.line()));
            }
        }
        return fields.done;
    }

    /** The value of an assignment, which is not split: one text, or an array's elements. */
    List<LocatedText> values(Word word) {
        List<LocatedText> pieces = new ArrayList<>();
        for (Word.Part part : word.parts()) {
            if (part instanceof Word.Elements elements) {
                return fields(elements.words());
            }
            pieces.add(LocatedText.spaced(valuesOf(part)));
        }
        return List.of(LocatedText.join(pieces));
    }

    private void add(Word.Part part, Fields fields) {
        List<LocatedText> values = valuesOf(part);
        if (!(part instanceof Word.Reference reference)) {
            values.forEach(fields::append);
        } else if (!reference.quoted()) {
            fields.appendApart(LocatedText.spaced(values).split(BLANKS), false);
        } else if (reference.index().equals("@") || reference.name().equals("@")) {
            fields.appendApart(values, true);
        } else {
            String separators = shell.find("IFS")
                    .map(own -> LocatedText.join(own.values()).toString())
                    .orElse(" ");
            fields.append(LocatedText.join(values, separators.substring(0, Math.min(1, separators.length()))));
        }
    }

    private List<LocatedText> valuesOf(Word.Part part) {
        List<LocatedText> values = List.of();
        if (part instanceof Word.Literal literal) {
            values = List.of(literal.text());
        } else if (part instanceof Word.Reference reference) {
            values = lookUp(reference);
        } else if (part instanceof Word.Substitution substitution) {
            reading.spend(substitution.text().length());
            if (CommandLine.mayLaunch(substitution.text())) {
                substitutions.accept(substitution.commands());
            }
            values = List.of(LocatedText.unknown("$(...)", substitution.line()));
        }
        values.forEach(value -> reading.spend(1L + value.length()));
        return values;
    }

    private List<LocatedText> lookUp(Word.Reference reference) {
        String name = reference.name();
        boolean isArgument = ARGUMENT.matcher(name).matches();
        Optional<Variable> variable = shell.find(isArgument ? ScriptFollower.ARGUMENTS : name);
        variable.ifPresent(ledger::read);
        if (!isArgument && variable.filter(shell::awaitsValue).isPresent()) {
            variable = Optional.empty();
        }
        // zsh counts from 1, and takes an array's bare name for all of it.
        boolean isZsh = reading.shell().equals("zsh");
        String index = isArgument ? name : isZsh && reference.index().equals("0") ? "@" : reference.index();
        Optional<List<LocatedText>> values =
                variable.map(found -> select(found.values(), index, isArgument || isZsh ? 1 : 0));
        Word fallback = reference.fallback();
        if (fallback != null
                && values.map(found -> LocatedText.join(found).length() == 0).orElse(true)) {
            return values(fallback);
        }
        return values.orElse(List.of(LocatedText.unknown("$" + name, reference.line())));
    }

    private static List<LocatedText> select(List<LocatedText> values, String index, int first) {
        if (index.equals("@") || index.equals("*")) {
            return values;
        }
        int position = Integer.parseInt(index) - first;
        return position >= 0 && position < values.size() ? List.of(values.get(position)) : List.of();
    }

    /** Arguments in the making. */
    private static final class Fields {
        private final List<LocatedText> done = new ArrayList<>();
        private final List<LocatedText> current = new ArrayList<>();

        void append(LocatedText piece) {
            current.add(piece);
        }

        void appendApart(List<LocatedText> pieces, boolean keepsEmpty) {
            for (int i = 0; i < pieces.size(); i++) {
                if (i > 0) {
                    end();
                }
                if (keepsEmpty || pieces.get(i).length() > 0) {
                    append(pieces.get(i));
                }
            }
        }

        void end() {
            if (!current.isEmpty()) {
                done.add(LocatedText.join(current));
                current.clear();
            }
        }
    }
}
