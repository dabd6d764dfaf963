package org.btlsim.scenarios.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A node as the scenario format wants it: text, a list, or keys and values.
 *
 * @param label what messages call it
 */
record Field(String label, Node node, TextFile file, int line) {
    Place place() {
        return file.place(line);
    }

    BadInputException refuse(String problem, String remedy) {
        return new BadInputException(place(), problem, remedy);
    }

    boolean isAbsent() {
        return node instanceof Node.Absent;
    }

    /** The text exactly as written. */
    String verbatim() {
        if (node instanceof Node.Scalar scalar) {
            return scalar.text();
        }
        throw isAbsent()
                ? refuse(label + " has no value", "give it one, and quote a value that is empty or holds a comma")
                : refuse(label + " must be one value", "write it as text, in quotes if it has brackets or a colon");
    }

    /** The text, trimmed and not empty. */
    String text() {
        String text = verbatim().strip();
        if (text.isEmpty()) {
            throw refuse(label + " is empty", "give it a value");
        }
        return text;
    }

    /** The text as a parser reads it, whose refusal gains this place. */
    <T extends @Nullable Object> T as(Function<String, T> parser) {
        return place().read(() -> parser.apply(text()));
    }

    /** The file that this text names. If it cannot be opened, the message points here as well. */
    TextFile namedFile() {
        String name = text();
        try {
            return file.neighbour(name);
        } catch (BadInputException e) {
            throw refuse(e.place().map(named -> named + ": ").orElse("") + e.problem(), e.remedy());
        }
    }

    int count(int most) {
        String text = text();
        int count = text.matches("\\d{1,9}(\\.0{1,9})?") ? (int) Double.parseDouble(text) : 0;
        if (count < 1 || count > most) {
            throw refuse(label + " cannot be " + Spelling.quote(text), "give a whole number from 1 to " + most);
        }
        return count;
    }

    /** The items of a list. A lone text stands for a list of one. */
    List<Field> items(String itemLabel) {
        if (node instanceof Node.Sequence sequence) {
            List<Field> items = new ArrayList<>(sequence.items().size());
            for (Node item : sequence.items()) {
                items.add(new Field(itemLabel, item, file, item.line()));
            }
            return items;
        }
        if (node instanceof Node.Scalar) {
            return List.of(new Field(itemLabel, node, file, line));
        }
        throw refuse(label + " must be a list", "start each item with a dash and a space");
    }

    /** The values of a mapping, each labelled with its key. */
    List<Field> entries() {
        if (!(node instanceof Node.Mapping mapping)) {
            throw refuse(label + " must be keys with values", "write each as key: value, with a space after the colon");
        }
        return mapping.entries();
    }

    /** A key without a value counts as left out. */
    Optional<Field> find(String key) {
        for (Field entry : entries()) {
            if (entry.label().equals(key) && !entry.isAbsent()) {
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }
}
