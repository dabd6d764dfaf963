package org.btlsim.simulator.mca;

import java.util.List;
import java.util.Map;

/** What a version of UCX makes of a variable's text. */
public sealed interface UcxValue {
    /** The end of the text that UCX passes over without a word: the k of {@code 4k} where a count is wanted. */
    default String ignored() {
        return "";
    }

    /** A count or a number of bytes. {@link Long#MAX_VALUE} stands for {@code inf}. */
    record Count(long value, @Override String ignored) implements UcxValue {}

    /** A ratio, a time in seconds or a bandwidth in bytes per second. */
    record Real(double value, @Override String ignored) implements UcxValue {}

    /** A choice as UCX spells it, {@code y} or {@code n} for a boolean, or any string. */
    record Word(String text) implements UcxValue {
        static final Word AUTO = new Word("auto");
    }

    /** A list, which with {@code negated} names what is left out. */
    record Items(List<String> names, boolean negated) implements UcxValue {
        /** Whether it is the word {@code all}. */
        public boolean isAll() {
            return names.contains("all");
        }
    }

    /** A value for each key or device. */
    record Keyed(Map<String, UcxValue> parts) implements UcxValue {
        @Override
        public String ignored() {
            return parts.values().stream()
                    .map(UcxValue::ignored)
                    .filter(rest -> !rest.isEmpty())
                    .findFirst()
                    .orElse("");
        }
    }

    /**
     * UCX prints an error and does not start.
     *
     * @param expected what it takes, as a noun phrase
     */
    record Invalid(String expected) implements UcxValue {}
}
