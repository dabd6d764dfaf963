package org.btlsim.scenarios.yaml;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** A mapping with a fixed set of keys. */
final class Section {
    /** The mappings of format 1. */
    enum Kind {
        SCENARIO(
                "a scenario",
                "format name openmpi ucx settings mca env hosts rails ram processes driver switches links"),
        HOST("a host", "name mca env rails ram processes driver"),
        RAIL(
                "a rail",
                "name btl link reported address mtu latency switch hosts_per_switch members role layer subnet wire adapter bus numa_distance device measured"),
        LINK("a link", "from to link count");

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<String> keys;

        Kind(String label, String keys) {
            this.label = label;
            this.keys = List.of(keys.split(" ", 0));
        }

        String label() {
            return label;
        }

        List<String> keys() {
            return keys;
        }
    }

    private final Field whole;

    Section(Kind kind, Field whole) {
        this.whole = whole;
        List<String> known = kind.keys();
        for (Field entry : whole.entries()) {
            if (!known.contains(entry.label())) {
                throw entry.refuse(kind.label() + " has no key " + Spelling.quote(entry.label()), remedy(entry, known));
            }
        }
    }

    private static String remedy(Field unknown, List<String> known) {
        for (Kind other : Kind.values()) {
            if (other.keys().contains(unknown.label())) {
                return "it belongs to " + other.label() + ", so check its indentation; here, "
                        + Spelling.didYouMean(unknown.label(), known);
            }
        }
        return unknown.label().contains(":")
                ? "put a space after the colon"
                : Spelling.didYouMean(unknown.label(), known);
    }

    Place place() {
        return whole.place();
    }

    Optional<Field> find(String key) {
        return whole.find(key);
    }

    /** The text of an optional key as a parser reads it. */
    <T> @Nullable T optional(String key, Function<String, T> parser) {
        return find(key).map(field -> field.as(parser)).orElse(null);
    }

    /** The items of an optional list. */
    List<Field> items(String key, String itemLabel) {
        return find(key).map(list -> list.items(itemLabel)).orElse(List.of());
    }

    /** The value of an optional key that counts something. */
    Optional<Integer> count(String key, int most) {
        return find(key).map(field -> field.count(most));
    }

    @Nullable
    String optionalText(String key) {
        return find(key).map(Field::text).orElse(null);
    }

    Field require(String key, String example) {
        return find(key)
                .orElseThrow(() -> whole.refuse(
                        whole.label() + " needs a value for " + key, "add one, like " + key + ": " + example));
    }
}
