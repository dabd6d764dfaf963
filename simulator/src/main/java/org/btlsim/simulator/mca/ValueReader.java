package org.btlsim.simulator.mca;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;

/** Reads a value's text exactly as one release does ({@code opal/mca/base/mca_base_var.c} and its enums). */
public record ValueReader(Release release) {
    private static final long LARGEST_UINT = 0xFFFF_FFFFL;

    private static final Pattern COMMON_TO_BTLS = Pattern.compile("btl_[a-z]+_(exclusivity|flags|bandwidth|latency"
            + "|(?:rndv_)?eager_limit|max_send_size|rdma_pipeline_(?:send_length|frag_size)|min_rdma_pipeline_size)");

    private static final List<String> VERBOSITIES =
            List.of("none", "error", "component", "warn", "info", "trace", "debug", "max");

    /** Every word that some build offers. */
    private static final Map<String, List<String>> CHOICES = Map.of(
            "btl_openib_device_type", List.of("infiniband", "ib", "iwarp", "iw", "all"),
            "btl_vader_single_copy_mechanism", List.of("xpmem", "cma", "knem", "emulated", "none"));

    /** The value of a setting; one of a name that the tables lack stays text. */
    public Value read(String name, String text) {
        Parameter.Type type =
                release.parameters().find(name).map(Parameter::type).orElse(Parameter.Type.STRING);
        Value value = type == Parameter.Type.ENUM ? choice(name, text) : read(type, text);
        if (value instanceof Value.Whole whole && !release.has(SettingsTrait.TYPED_VALUES)) {
            Matcher common = COMMON_TO_BTLS.matcher(name);
            if (common.matches() && whole.bits() < leastOf(common.group(1))) {
                return new Value.Refused("the least allowed is " + leastOf(common.group(1)));
            }
        }
        return value;
    }

    /** Before values had types, {@code btl_base_mca.c} checked their range. */
    private int leastOf(String suffix) {
        return switch (suffix) {
            case "eager_limit", "max_send_size", "rdma_pipeline_frag_size" -> 1;
            case "bandwidth" -> release.has(SettingsTrait.BANDWIDTH_FROM_ONE) ? 1 : 0;
            default -> 0;
        };
    }

    public Value read(Parameter.Type type, String text) {
        if (type != Parameter.Type.STRING && !release.has(SettingsTrait.TYPED_VALUES)) {
            int cut = (int) CNumber.anyBase(text).signed();
            return new Value.Whole(cut, Integer.toString(cut));
        }
        return switch (type) {
            case INT, UINT, LONG, ULONG, SIZE_T -> integer(type, text);
            case BOOL -> bool(text);
            case AUTO_BOOL -> autoBool(text);
            case FLAGS -> flags(text);
            case ENUM, STRING, SYNONYM -> new Value.Text(text);
        };
    }

    /** One of a few words, or the number that stands for one. */
    private static Value choice(String name, String text) {
        boolean isVerbosity = name.endsWith("_base_verbose");
        List<String> words = isVerbosity ? VERBOSITIES : CHOICES.get(name);
        String word = isVerbosity ? CNumber.skipSpace(text) : text.toLowerCase(Locale.ROOT);
        return words == null
                        || words.contains(word)
                        || CNumber.anyBase(word).rest().isEmpty()
                ? new Value.Text(text)
                : new Value.Refused("it is a number or one of " + String.join(", ", words));
    }

    private static Value integer(Parameter.Type type, String text) {
        CNumber number = CNumber.anyBase(text);
        long bits = number.unsigned();
        if (number.hasDigits() && !number.rest().isEmpty()) {
            bits <<= 10 * ("kmg".indexOf(Character.toLowerCase(number.rest().charAt(0))) + 1);
        }
        if (type == Parameter.Type.INT && bits != (int) bits) {
            return new Value.Refused("it does not fit a 32-bit integer");
        }
        if (type == Parameter.Type.UINT && (bits < 0 || bits > LARGEST_UINT)) {
            return new Value.Refused("it does not fit an unsigned 32-bit integer");
        }
        boolean isSigned = type == Parameter.Type.INT || type == Parameter.Type.LONG;
        return new Value.Whole(bits, isSigned ? Long.toString(bits) : Long.toUnsignedString(bits));
    }

    private Value bool(String text) {
        CNumber number = CNumber.decimal(CNumber.skipSpace(text));
        return number.rest().isEmpty() ? truth(number.signed() != 0) : truthWord(CNumber.skipSpace(text));
    }

    private Value autoBool(String text) {
        String word = CNumber.skipSpace(text).toLowerCase(Locale.ROOT);
        CNumber number = CNumber.decimal(word);
        if (word.equals("auto") || (number.rest().isEmpty() && number.signed() < 0)) {
            return new Value.Whole(-1, "auto");
        }
        return bool(word);
    }

    private Value truthWord(String word) {
        List<String> pairs = new ArrayList<>(List.of("true", "false", "t", "f", "enabled", "disabled"));
        if (release.has(SettingsTrait.YES_AND_NO)) {
            pairs.addAll(List.of("yes", "no"));
        }
        if (release.has(SettingsTrait.Y_AND_N)) {
            pairs.addAll(List.of("y", "n"));
        }
        return pairs.contains(word)
                ? truth(pairs.indexOf(word) % 2 == 0)
                : new Value.Refused("a boolean is a number or one of " + String.join(", ", pairs));
    }

    private static Value truth(boolean value) {
        return new Value.Whole(value ? 1 : 0, Boolean.toString(value));
    }

    private Value flags(String text) {
        List<BtlFlag> known =
                Arrays.stream(BtlFlag.values()).filter(release::has).toList();
        long named = known.stream().mapToLong(BtlFlag::bit).sum();
        long bits = 0;
        for (String item : ComponentList.items(text)) {
            CNumber number = CNumber.anyBase(item);
            long itemBits = number.rest().isEmpty()
                    ? (int) number.signed()
                    : known.stream()
                            .filter(flag -> flag.word().equalsIgnoreCase(item))
                            .mapToLong(BtlFlag::bit)
                            .sum();
            if (itemBits == 0 || (itemBits & ~named) != 0) {
                return new Value.Refused(Spelling.quote(item) + " is not a flag of this release");
            }
            bits |= itemBits;
            if (BtlFlag.conflict(bits)) {
                return new Value.Refused("an operation cannot be both native and emulated by active messages");
            }
        }
        return new Value.Whole(bits, flagsText(bits));
    }

    /** Flags as this release takes them in a setting: words where it has words, else a number. */
    public String flagsText(long bits) {
        if (release.parameters().find("btl_tcp_flags").orElseThrow().type() != Parameter.Type.FLAGS) {
            return Long.toString(bits);
        }
        return Arrays.stream(BtlFlag.values())
                .filter(flag -> release.has(flag) && flag.isIn(bits))
                .map(BtlFlag::word)
                .collect(Collectors.joining(","));
    }
}
