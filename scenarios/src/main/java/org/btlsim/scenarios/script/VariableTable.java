package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map of variables that shares what it has in common with the one that it was made from. So a branch
 * costs nothing to enter, and comparing two paths costs only what they changed.
 */
final class VariableTable {
    private static final int BITS = 4;
    private static final int WIDTH = 1 << BITS;
    private static final int TOP_SHIFT = 5 * BITS;

    /** Numbers the names for all tables of one script; the number's digits lead down the tree. */
    private final Map<String, Integer> numbers;

    private final @Nullable Node root;

    /** A leaf has a variable, and any other node has children. */
    private static final class Node {
        private final @Nullable Node[] children;
        private final @Nullable Variable variable;

        Node(@Nullable Node[] children, @Nullable Variable variable) {
            this.children = children;
            this.variable = variable;
        }
    }

    VariableTable() {
        this(new HashMap<>(), null);
    }

    private VariableTable(Map<String, Integer> numbers, @Nullable Node root) {
        this.numbers = numbers;
        this.root = root;
    }

    Optional<Variable> find(String name) {
        Integer number = numbers.get(name);
        Node node = number == null ? null : root;
        for (int shift = TOP_SHIFT; number != null && node != null && shift >= 0; shift -= BITS) {
            node = node.children[(number >> shift) % WIDTH];
        }
        return variableOf(node);
    }

    /** With that variable, or for null without one of that name. */
    VariableTable with(String name, @Nullable Variable variable) {
        int number = numbers.computeIfAbsent(name, unused -> numbers.size());
        return new VariableTable(numbers, with(root, TOP_SHIFT, number, variable));
    }

    private static @Nullable Node with(@Nullable Node node, int shift, int number, @Nullable Variable variable) {
        if (shift < 0) {
            return variable == null ? null : new Node(new Node[0], variable);
        }
        @Nullable Node[] children = node == null ? new Node[WIDTH] : node.children.clone();
        int digit = (number >> shift) % WIDTH;
        children[digit] = with(children[digit], shift - BITS, number, variable);
        return new Node(children, null);
    }

    List<Variable> all() {
        List<Variable> all = new ArrayList<>();
        compare(root, null, TOP_SHIFT, (own, none) -> own.ifPresent(all::add));
        return all;
    }

    /** Shows both sides of each name that one of the two tables has assigned since they parted. */
    void compare(VariableTable other, BiConsumer<Optional<Variable>, Optional<Variable>> action) {
        compare(root, other.root, TOP_SHIFT, action);
    }

    private static void compare(
            @Nullable Node one,
            @Nullable Node other,
            int shift,
            BiConsumer<Optional<Variable>, Optional<Variable>> action) {
        if (Objects.equals(one, other)) {
            return;
        }
        if (shift < 0) {
            action.accept(variableOf(one), variableOf(other));
        }
        for (int i = 0; shift >= 0 && i < WIDTH; i++) {
            compare(
                    one == null ? null : one.children[i],
                    other == null ? null : other.children[i],
                    shift - BITS,
                    action);
        }
    }

    private static Optional<Variable> variableOf(@Nullable Node leaf) {
        return Optional.ofNullable(leaf == null ? null : leaf.variable);
    }
}
