package org.btlsim.scenarios.yaml;

import java.util.List;

/** A YAML value with the line that it starts on. Scalars stay text: 1.10 is not 1.1. */
sealed interface Node {
    int line();

    /** How many values this one holds, itself and the targets of aliases included. */
    default int weight() {
        return 1;
    }

    /** A key without a value, {@code ~} or {@code null}. */
    record Absent(int line) implements Node {}

    record Scalar(String text, int line) implements Node {
        /** A long text counts as several values, or its aliases would cost time without limit. */
        @Override
        public int weight() {
            return 1 + text.length() / 64;
        }
    }

    record Sequence(List<Node> items, int line, int weight) implements Node {}

    record Mapping(List<Field> entries, int line, int weight) implements Node {}
}
