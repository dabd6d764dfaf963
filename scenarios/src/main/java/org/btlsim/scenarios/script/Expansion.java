package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Expands words with the variables of one path, as the shell would. */
final class Expansion {
    private static final String BLANKS = " \t\n";

    private final Shell shell;
    private final Ledger ledger;
    private final Trail trail;
    private final Consumer<Passage> substitutions;

    /** The consumer is given the commands of each substitution. */
    Expansion(Shell shell, Ledger ledger, Trail trail, Consumer<Passage> substitutions) {
        this.shell = shell;
        this.ledger = ledger;
        this.trail = trail;
        this.substitutions = substitutions;
    }

    /** The arguments that the words become. */
    List<Passage> fields(List<Word> words) {
        Fields fields = new Fields();
        for (Word word : words) {
            word.parts().forEach(part -> add(part, fields));
            fields.end();
        }
        return fields.done;
    }

    /** The value of an assignment, which is not split: one passage, or an array's elements. */
    List<Passage> values(Word word) {
        List<Passage> pieces = new ArrayList<>();
        for (Word.Part part : word.parts()) {
            if (part instanceof Word.Elements elements) {
                return fields(elements.words());
            }
            pieces.add(Passage.spaced(valuesOf(part)));
        }
        return List.of(Passage.join(pieces));
    }

    private void add(Word.Part part, Fields fields) {
        List<Passage> values = valuesOf(part);
        if (!(part instanceof Word.Reference reference)) {
            values.forEach(fields::append);
        } else if (!reference.quoted()) {
            fields.appendApart(Passage.spaced(values).split(BLANKS), false);
        } else if (reference.index().equals("@") || reference.name().equals("@")) {
            fields.appendApart(values, true);
        } else {
            fields.append(Passage.spaced(values));
        }
    }

    private List<Passage> valuesOf(Word.Part part) {
        List<Passage> values = List.of();
        if (part instanceof Word.Literal literal) {
            values = List.of(literal.text());
        } else if (part instanceof Word.Reference reference) {
            values = lookUp(reference);
        } else if (part instanceof Word.Substitution substitution) {
            substitutions.accept(substitution.commands());
            values = List.of(Passage.unknown("$(...)", substitution.line()));
        }
        values.forEach(value -> trail.spend(1L + value.length()));
        return values;
    }

    private List<Passage> lookUp(Word.Reference reference) {
        String name = reference.name();
        boolean isArgument = name.matches("[1-9]\\d{0,3}|[@*]");
        Optional<Variable> variable = shell.find(isArgument ? ScriptFollower.ARGUMENTS : name);
        variable.ifPresent(ledger::read);
        String index = isArgument ? name : reference.index();
        Optional<List<Passage>> values = variable.map(found -> select(found.values(), index, isArgument ? 1 : 0));
        Word fallback = reference.fallback();
        if (fallback != null
                && values.map(found -> Passage.join(found).length() == 0).orElse(true)) {
            return values(fallback);
        }
        return values.orElse(List.of(Passage.unknown("$" + name, reference.line())));
    }

    private static List<Passage> select(List<Passage> values, String index, int first) {
        if (index.equals("@") || index.equals("*")) {
            return values;
        }
        int position = Integer.parseInt(index) - first;
        return position < values.size() ? List.of(values.get(position)) : List.of();
    }

    /** Arguments in the making. */
    private static final class Fields {
        private final List<Passage> done = new ArrayList<>();
        private final List<Passage> current = new ArrayList<>();

        void append(Passage piece) {
            current.add(piece);
        }

        void appendApart(List<Passage> pieces, boolean keepsEmpty) {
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
                done.add(Passage.join(current));
                current.clear();
            }
        }
    }
}
