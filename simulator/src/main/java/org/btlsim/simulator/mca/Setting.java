package org.btlsim.simulator.mca;

import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.input.Span;
import org.jspecify.annotations.Nullable;

/**
 * One name and value, as written.
 *
 * @param name of Open MPI, PRRTE or PMIx without its prefix, where that prefix is right; any other in full
 * @param text the value exactly as its owner receives it
 */
public record Setting(Namespace namespace, String name, String text, Layer layer, Place place, Spans spans) {
    /**
     * Where its parts stand in their file. Each is null unless it is one stretch of literal text.
     *
     * @param name with any prefix
     * @param value inside any quotes; for a value that comes from a variable, in that variable's assignment
     * @param whole the line, option or statement, if it sets nothing else
     */
    public record Spans(
            @Nullable Span name,
            @Nullable Span value,
            @Nullable Span whole) {
        public static final Spans NONE = new Spans(null, null, null);
    }

    /** An MCA setting without columns. */
    public Setting(String name, String text, Layer layer, Place place) {
        this(Namespace.MCA, name, text, layer, place, Spans.NONE);
    }

    /** What an environment variable sets, whoever it belongs to. */
    public static Setting ofVariable(String variable, String text, Layer layer, Place place) {
        Namespace owner = Namespace.of(variable);
        return new Setting(owner, owner.nameOf(variable), text, layer, place, Spans.NONE);
    }

    /** A setting made with btlsim's own {@code --mca}. */
    public static Setting onCommandLine(String name, String text) {
        return new Setting(name, text, Layer.COMMAND_LINE, Place.of("--mca"));
    }

    /** A variable set with btlsim's own {@code --env}. */
    public static Setting ofEnvFlag(String variable, String text) {
        return ofVariable(variable, text, Layer.COMMAND_LINE, Place.of("--env"));
    }

    /** Whether a shell can export a variable of that name. */
    public static boolean isVariableName(String name) {
        return name.matches("[A-Za-z_][A-Za-z0-9_]*");
    }

    /** Its name in the environment. */
    public String variable() {
        return namespace.variableOf(name);
    }

    public Setting withText(String other) {
        return new Setting(namespace, name, other, layer, place, spans);
    }

    public Setting at(Spans where) {
        return new Setting(namespace, name, text, layer, place, where);
    }
}
