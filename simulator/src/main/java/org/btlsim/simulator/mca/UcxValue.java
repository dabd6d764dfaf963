package org.btlsim.simulator.mca;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a version of UCX makes of a variable's text. */
public sealed interface UcxValue {
    /** The end of the text that UCX passes over without a word: the k of {@code 4k} where a count is wanted. */
    default String ignored() {
        return "";
    }

    /** As an audit lists it: numbers in decimal, booleans as true or false. */
    default String shown() {
        if (this instanceof Count count) {
            return count.value() == Long.MAX_VALUE ? "inf" : Long.toString(count.value());
        } else if (this instanceof Real real) {
            return Double.isInfinite(real.value())
                    ? "inf"
                    : BigDecimal.valueOf(real.value()).stripTrailingZeros().toPlainString();
        } else if (this instanceof Word word) {
            return Map.of("y", "true", "n", "false").getOrDefault(word.text(), word.text());
        } else if (this instanceof Items items) {
            return (items.negated() ? "^" : "") + String.join(",", items.names());
        } else if (this instanceof Keyed keyed) {
            boolean isOne = keyed.parts().size() > 1
                    && keyed.parts().values().stream().distinct().count() == 1;
            return isOne && !(keyed.parts().values().iterator().next() instanceof Real)
                    ? keyed.parts().values().iterator().next().shown()
                    : keyed.parts().entrySet().stream()
                            .map(part -> part.getKey() + ":" + part.getValue().shown())
                            .collect(Collectors.joining(","));
        }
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
