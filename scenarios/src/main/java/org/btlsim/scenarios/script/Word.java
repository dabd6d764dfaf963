package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One word of a command, before its variables are expanded. */
public record Word(List<Part> parts) {
    private static final Pattern ASSIGNMENT = Pattern.compile("([A-Za-z_]\\w*)\\+?=");

    /** A piece of a word. */
    public sealed interface Part {}

    /** Text as it stands. */
    public record Literal(LocatedText text) implements Part {}

    /**
     * A variable's value.
     *
     * @param index of an array: a number, or {@code @} or {@code *} for all
     * @param fallback taken if the script has not set the variable
     */
    public record Reference(
            String name, String index, @Nullable Word fallback, boolean quoted, int line) implements Part {
        public static Reference to(String name, int line) {
            return new Reference(name, "0", null, true, line);
        }
    }

    /** The output of commands, which is unknown, though they may hold a launch. */
    record Substitution(Step commands, String text, int line) implements Part {}

    /** The elements in {@code NAME=(a b c)}. */
    record Elements(List<Word> words) implements Part {}

    /** The name and value in {@code NAME=value} or {@code NAME+=value}. */
    public record Assignment(LocatedText name, boolean appends, Word value) {}

    public static Word of(LocatedText text) {
        return new Word(List.of(new Literal(text)));
    }

    /** A text in which each match of a pattern stands for some other part. */
    public static Word of(LocatedText text, Pattern special, Function<MatchResult, Part> meaning) {
        List<Part> parts = new ArrayList<>();
        int done = 0;
        for (Matcher match = special.matcher(text.toString()); match.find(); done = match.end()) {
            parts.add(new Literal(text.slice(done, match.start())));
            parts.add(meaning.apply(match));
        }
        parts.add(new Literal(text.from(done)));
        return new Word(parts);
    }

    /** The text if the word is a single literal, as a keyword is; else empty. */
    String keyword() {
        return parts.size() == 1 && parts.get(0) instanceof Literal literal
                ? literal.text().toString()
                : "";
    }

    /** The text if no part of the word is expanded. */
    Optional<String> literal() {
        return parts.stream().allMatch(Literal.class::isInstance)
                ? Optional.of(parts.stream()
                        .map(part -> ((Literal) part).text().toString())
                        .collect(Collectors.joining()))
                : Optional.empty();
    }

    Optional<Assignment> asAssignment() {
        return asAssignment(ASSIGNMENT);
    }

    /** For a pattern that ends with the equals sign, and whose first group is the name. */
    public Optional<Assignment> asAssignment(Pattern start) {
        if (parts.isEmpty() || !(parts.get(0) instanceof Literal first)) {
            return Optional.empty();
        }
        Matcher assignment = start.matcher(first.text().toString());
        if (!assignment.lookingAt()) {
            return Optional.empty();
        }
        List<Part> value = new ArrayList<>(parts);
        value.set(0, new Literal(first.text().from(assignment.end())));
        return Optional.of(new Assignment(
                first.text().slice(0, assignment.end(1)), assignment.group().endsWith("+="), new Word(value)));
    }
}
