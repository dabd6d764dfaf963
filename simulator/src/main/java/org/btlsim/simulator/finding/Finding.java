package org.btlsim.simulator.finding;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.input.Place;
import org.jspecify.annotations.Nullable;

/** One thing worth telling the user, under a stable rule name. Immutable. */
public final class Finding {
    private final RuleId rule;
    private Severity severity;
    private String message;
    private @Nullable String rail;
    private @Nullable String parameter;
    private @Nullable Place place;
    private @Nullable String excerpt;
    private @Nullable Consequence consequence;
    private @Nullable Fix fix;

    private Finding(RuleId rule, Severity severity, String message) {
        this.rule = rule;
        this.severity = severity;
        this.message = message;
    }

    @Internal
    public static Finding of(Severity severity, RuleId rule, String message) {
        return new Finding(rule, severity, message);
    }

    @Internal
    public static Finding error(RuleId rule, String message) {
        return of(Severity.ERROR, rule, message);
    }

    @Internal
    public static Finding warning(RuleId rule, String message) {
        return of(Severity.WARNING, rule, message);
    }

    @Internal
    public static Finding note(RuleId rule, String message) {
        return of(Severity.NOTE, rule, message);
    }

    /** A warning on a job that runs, but not as it was told to. */
    @Internal
    public static Finding silentlyWrong(RuleId rule, String message) {
        return warning(rule, message).withConsequence(Consequence.RUNS_SILENTLY_WRONG);
    }

    @Internal
    public static Finding willNotStart(RuleId rule, String message) {
        return error(rule, message).withConsequence(Consequence.WILL_NOT_START);
    }

    public String rule() {
        return rule.label();
    }

    @Internal
    public RuleId id() {
        return rule;
    }

    public Severity severity() {
        return severity;
    }

    /** Whole sentences: what is the case, and what Open MPI then does. */
    public String message() {
        return message;
    }

    public Optional<String> rail() {
        return Optional.ofNullable(rail);
    }

    public Optional<String> parameter() {
        return Optional.ofNullable(parameter);
    }

    public Optional<Place> place() {
        return Optional.ofNullable(place);
    }

    /** The line at {@link #place}, as it was written. */
    @Internal
    public Optional<String> excerpt() {
        return Optional.ofNullable(excerpt);
    }

    public Optional<Consequence> consequence() {
        return Optional.ofNullable(consequence);
    }

    public Optional<String> fix() {
        return cure().map(Fix::text);
    }

    /** The fix in the form that can be tried or applied. */
    @Internal
    public Optional<Fix> cure() {
        return Optional.ofNullable(fix);
    }

    /** Whether it is a warning or an error. */
    public boolean isSerious() {
        return severity != Severity.NOTE;
    }

    @Internal
    public Finding withMessage(String text) {
        return changed(copy -> copy.message = text);
    }

    /** With more at the end of its message. */
    @Internal
    public Finding adding(String text) {
        return withMessage(message + text);
    }

    /** For a fault that cannot harm this job, or may be none. */
    @Internal
    public Finding asNote() {
        return withSeverity(Severity.NOTE).withConsequence(null);
    }

    @Internal
    public Finding withSeverity(Severity level) {
        return changed(copy -> copy.severity = level);
    }

    @Internal
    public Finding withRail(@Nullable String name) {
        return changed(copy -> copy.rail = name);
    }

    @Internal
    public Finding withParameter(@Nullable String name) {
        return changed(copy -> copy.parameter = name);
    }

    @Internal
    public Finding at(@Nullable Place where) {
        return changed(copy -> copy.place = where);
    }

    @Internal
    public Finding withExcerpt(@Nullable String line) {
        return changed(copy -> copy.excerpt = line);
    }

    @Internal
    public Finding withConsequence(@Nullable Consequence effect) {
        return changed(copy -> copy.consequence = effect);
    }

    @Internal
    public Finding withFix(@Nullable Fix cure) {
        return changed(copy -> copy.fix = cure);
    }

    @Internal
    public Finding withAdvice(@Nullable String text) {
        return withFix(text == null ? null : new Fix.Advice(text));
    }

    private Finding changed(Consumer<Finding> change) {
        Finding copy = new Finding(rule, severity, message);
        copy.rail = rail;
        copy.parameter = parameter;
        copy.place = place;
        copy.excerpt = excerpt;
        copy.consequence = consequence;
        copy.fix = fix;
        change.accept(copy);
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Finding that
                && rule == that.rule
                && severity == that.severity
                && consequence == that.consequence
                && message.equals(that.message)
                && Objects.equals(rail, that.rail)
                && Objects.equals(parameter, that.parameter)
                && Objects.equals(place, that.place)
                && Objects.equals(excerpt, that.excerpt)
                && Objects.equals(fix, that.fix);
    }

    @Override
    public int hashCode() {
        // Not of all parts, since linking the records' own hashCode slows a short run.
        return message.hashCode();
    }

    @Override
    public String toString() {
        return (place == null ? "" : place + ": ") + severity.label() + "[" + rule() + "] " + message;
    }
}
