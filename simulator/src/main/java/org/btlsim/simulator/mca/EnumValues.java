package org.btlsim.simulator.mca;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the parameters that take one of a few words, or the number that stands for one. */
final class EnumValues {
    private static final List<String> VERBOSITIES =
            List.of("none", "error", "component", "warn", "info", "trace", "debug", "max");

    /** Every word that some build offers. */
    private static final Map<String, List<String>> WORDS = Map.of(
            "btl_openib_device_type", List.of("infiniband", "ib", "iwarp", "iw", "all"),
            "btl_vader_single_copy_mechanism", List.of("xpmem", "cma", "knem", "emulated", "none"));

    private EnumValues() {}

    static Value read(String name, String text) {
        if (name.endsWith("_base_verbose")) {
            return oneOf(VERBOSITIES, CNumber.skipSpace(text), text);
        }
        List<String> words = WORDS.get(name);
        return words == null ? new Value.Text(text) : oneOf(words, text.toLowerCase(Locale.ROOT), text);
    }

    private static Value oneOf(List<String> words, String word, String text) {
        return words.contains(word) || CNumber.anyBase(word).rest().isEmpty()
                ? new Value.Text(text)
                : new Value.Refused("it is a number or one of " + String.join(", ", words));
    }
}
