package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.audit.rules.StrayText;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Syntax;
import org.jspecify.annotations.Nullable;

/** Finds the least text to replace for a rewrite. It only proposes: the changed file is read again to make sure. */
final class SpanFinder {
    /** Means itself in every syntax, inside quotes or not. */
    private static final Pattern PLAIN = Pattern.compile("[\\w.,:/@+=^-]++");

    private static final Pattern REFERENCE = Pattern.compile("(?:\\$\\{?|-x\\s++)(\\w++)(?!=)");
    private static final Pattern BEFORE_VALUE = Pattern.compile("[\\s=\\\\]*+\"?+(?=\\$\\{?(\\w++))?");

    private final Setup setup;
    /** How often each file refers to each variable. */
    private final Map<String, Map<String, Integer>> references = new HashMap<>();

    SpanFinder(Setup setup) {
        this.setup = setup;
    }

    /**
     * Empty if the text is not of a kind that can be changed safely.
     *
     * @param quoted puts the value in quotes, which a comma needs in a YAML list
     */
    List<Replacement> replacementsFor(Rewrite rewrite, boolean quoted) {
        Entry before = rewrite.before();
        Entry after = rewrite.after();
        Setting.Spans spans = before == null ? Setting.Spans.NONE : spansOf(before);
        Span name = spans.name();
        if (before == null || name == null) {
            return List.of();
        }
        List<Optional<Replacement>> parts = new ArrayList<>();
        if (before.placement() != after.placement()) {
            parts.add(Optional.of(new Replacement(name.part(0, 0), "export "))
                    .filter(export -> before.placement() == Placement.NOT_EXPORTED && before.syntax() == Syntax.SHELL));
        }
        if (!before.setting().variable().equals(after.setting().variable())) {
            parts.add(renaming(before, after, name));
        }
        if (!before.text().equals(after.text())) {
            parts.add(newValue(before, after.text(), name, spans.value(), quoted));
        }
        return parts.stream().allMatch(Optional::isPresent)
                ? parts.stream().map(Optional::orElseThrow).toList()
                : List.of();
    }

    /** A scenario's reader keeps only lines, but its settings are plain pairs. */
    private Setting.Spans spansOf(Entry entry) {
        Setting.Spans known = entry.setting().spans();
        if (known.name() != null || entry.syntax() != Syntax.SCENARIO) {
            return known;
        }
        Matcher pair = Pattern.compile(
                        "\\b(" + Pattern.quote(entry.name()) + ")[\"']?: *[\"']?(" + Pattern.quote(entry.text()) + ")")
                .matcher(setup.lineAt(entry.place()));
        return pair.find()
                ? new Setting.Spans(
                        Span.onLine(entry.place(), pair.start(1), pair.end(1)),
                        Span.onLine(entry.place(), pair.start(2), pair.end(2)),
                        null)
                : known;
    }

    private Optional<Replacement> renaming(Entry before, Entry after, Span span) {
        String written = textOf(span);
        boolean isBare = before.syntax().hasBareNames() && written.equals(before.name());
        return Optional.of(new Replacement(
                        span, isBare ? after.name() : after.setting().variable()))
                .filter(rename -> PLAIN.matcher(rename.text()).matches() && referencesTo(written, span) == 0);
    }

    private Optional<Replacement> newValue(Entry before, String value, Span name, @Nullable Span span, boolean quoted) {
        String line = setup.lineAt(name.place());
        Matcher gap = BEFORE_VALUE.matcher(line).region(Math.min(name.endColumn() - 1, line.length()), line.length());
        String variable = gap.lookingAt() ? gap.group(1) : null;
        if (span == null || (variable != null && referencesTo(variable, name) > 1)) {
            // Other commands use that variable too, so it must keep its value.
            String prefix = value.substring(
                    0, Math.max(0, value.length() - before.text().length()));
            return Optional.of(new Replacement(Span.onLine(name.place(), gap.end(), gap.end()), prefix))
                    .filter(insert -> PLAIN.matcher(prefix).matches() && value.equals(prefix + before.text()));
        }
        // Kubernetes refuses a variable whose value YAML takes for a number.
        boolean needsQuotes = before.syntax() == Syntax.CONTAINER_ENV
                && value.matches("\\d++")
                && !setup.lineAt(span.place()).substring(0, span.column() - 1).matches(".*[\"']");
        if (span.line() != span.endLine() || !PLAIN.matcher(value).matches()) {
            return Optional.empty();
        }
        String old = before.syntax().isParameterFile() ? StrayText.withoutComment(textOf(span)) : textOf(span);
        return Optional.of(
                new Replacement(span.part(0, old.length()), quoted || needsQuotes ? '"' + value + '"' : value));
    }

    private String textOf(Span span) {
        String line = setup.lineAt(span.place());
        int end = Math.min(span.endColumn() - 1, line.length());
        return line.substring(Math.min(span.column() - 1, end), end);
    }

    private int referencesTo(String variable, Span in) {
        return references.computeIfAbsent(in.file(), this::countReferences).getOrDefault(variable, 0);
    }

    private Map<String, Integer> countReferences(String file) {
        Map<String, Integer> counts = new HashMap<>();
        setup.sources().stream()
                .filter(source -> source.name().equals(file))
                .limit(1)
                .flatMap(source -> source.lines().stream())
                .flatMap(line -> REFERENCE.matcher(line).results())
                .forEach(reference -> counts.merge(reference.group(1), 1, Integer::sum));
        return counts;
    }
}
