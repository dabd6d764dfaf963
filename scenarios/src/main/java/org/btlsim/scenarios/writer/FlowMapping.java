package org.btlsim.scenarios.writer;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Keys and values on one line, in braces. */
final class FlowMapping {
    private final StringJoiner pairs = new StringJoiner(", ", "{", "}");

    /** Adds the value as its {@code toString} spells it, unless it is null. */
    FlowMapping with(String key, @Nullable Object value) {
        if (value != null) {
            pairs.add(key + ": " + YamlText.scalar(value.toString()));
        }
        return this;
    }

    @Override
    public String toString() {
        return pairs.toString();
    }
}
