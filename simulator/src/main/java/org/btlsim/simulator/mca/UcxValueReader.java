package org.btlsim.simulator.mca;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.release.UcxVariable;
import org.btlsim.simulator.release.UcxVersion;

/** Reads a value exactly as {@code ucs/config/parser.c} does, whose {@code sscanf} calls forgive much. */
public record UcxValueReader(UcxVersion version) {
    private static final int MOST_ITEMS = 128;
    private static final String PREFIXES = "BKMGT";
    private static final Pattern REAL = Pattern.compile(
            "\\s*([-+]?(?:(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?|((?i:inf(?:inity)?))))(.*)", Pattern.DOTALL);
    private static final Pattern RATE_UNIT = Pattern.compile("\\s*([KMGT]?)([Bb])(?:ps|/s|s)(\\s.*)?", Pattern.DOTALL);
    private static final Pattern RANGE = Pattern.compile("([^\\[\\]]*)\\[(\\d{1,9})-(\\d{1,9})]([^\\[\\]]*)");
    private static final Map<String, Double> SECONDS =
            Map.of("", 1.0, "m", 60.0, "s", 1.0, "ms", 1e-3, "us", 1e-6, "ns", 1e-9);

    public UcxValue read(UcxVariable variable, String text) {
        boolean hasRanges = variable.name().endsWith("_DEVICES") && version.has(UcxTrait.DEVICE_RANGES);
        return read(variable.type(), hasRanges ? withoutRanges(text) : text);
    }

    private UcxValue read(String type, String text) {
        if (type.startsWith("list of ")) {
            return list(type.substring("list of ".length()), text);
        }
        if (type.startsWith("keyed(")) {
            return keyed(bracketed(type), type.substring(type.indexOf(' ') + 1), text);
        }
        if (type.startsWith("enum(")) {
            return choice(bracketed(type), text);
        }
        boolean auto = text.equalsIgnoreCase("auto");
        boolean infinite = text.equalsIgnoreCase("inf");
        return switch (type) {
            case "memunits" -> auto ? UcxValue.Word.AUTO : size(infinite ? "-1" : text);
            case "bandwidth" -> auto ? UcxValue.Word.AUTO : bandwidth(text);
            case "uint" -> count(CNumber.decimal(infinite ? "-1" : text), 0xffff_ffffL, "a whole number or inf");
            case "ulong" -> count(CNumber.decimal(text), -1, "a whole number");
            case "ulunits" ->
                auto
                        ? UcxValue.Word.AUTO
                        : count(CNumber.decimal(infinite ? "-1" : text), -1, "a whole number, inf or auto");
            case "int" -> signed(CNumber.anyBase(text));
            case "hex" -> auto ? UcxValue.Word.AUTO : hexadecimal(text);
            case "float" -> real(text);
            case "positive-float" -> auto ? UcxValue.Word.AUTO : positive(real(text));
            case "time" -> time(text);
            case "time-auto" -> text.equals("auto") || text.equals("inf") ? new UcxValue.Word(text) : time(text);
            case "bool" -> bool(text, "y or n");
            case "ternary" -> isTry(text) ? new UcxValue.Word("try") : bool(text, "y, n or try");
            case "ternary-auto" ->
                auto ? UcxValue.Word.AUTO : isTry(text) ? new UcxValue.Word("try") : bool(text, "y, n, try or auto");
            case "on-off-auto" -> auto || isTry(text) ? UcxValue.Word.AUTO : onOrOff(text);
            case "range" -> range(text);
            case "allow-list of string" -> allowList(text);
            // Strings, and the types whose choices the table lacks.
            default -> new UcxValue.Word(text);
        };
    }

    /** The choices or keys of a type. */
    public static List<String> bracketed(String type) {
        return List.of(type.substring(type.indexOf('(') + 1, type.indexOf(')')).split("\\|", 0));
    }

    private static UcxValue size(String text) {
        CNumber number = CNumber.decimal(text);
        String unit = number.rest().toUpperCase(Locale.ROOT);
        int power = unit.isEmpty() ? 0 : PREFIXES.indexOf(unit.charAt(0));
        if (!number.hasDigits() || power < 0 || (unit.length() > 1 && unit.charAt(1) != 'B')) {
            return new UcxValue.Invalid("a whole number with no unit or with k, m, g or t (all binary), inf or auto");
        }
        long bytes = number.signed() << (10 * power);
        return new UcxValue.Count(
                bytes < 0 ? Long.MAX_VALUE : bytes,
                number.rest().substring(Math.min(2, number.rest().length())));
    }

    private static UcxValue bandwidth(String text) {
        Matcher number = REAL.matcher(text);
        Matcher unit = RATE_UNIT.matcher(number.matches() ? number.group(3) : "");
        if (!unit.matches()) {
            return new UcxValue.Invalid("a number with a unit such as MBps or Gbps (binary, in that case), or auto");
        }
        int power = unit.group(1).isEmpty() ? 0 : PREFIXES.indexOf(unit.group(1));
        double bytes = valueOf(number) * (1L << (10 * power)) / (unit.group(2).equals("b") ? 8 : 1);
        return new UcxValue.Real(bytes, unit.group(3) == null ? "" : unit.group(3));
    }

    private static UcxValue count(CNumber number, long mask, String expected) {
        long value = number.unsigned() & mask;
        return number.hasDigits()
                ? new UcxValue.Count(value == mask || value < 0 ? Long.MAX_VALUE : value, number.rest())
                : new UcxValue.Invalid(expected);
    }

    private static UcxValue signed(CNumber number) {
        return number.hasDigits()
                ? new UcxValue.Count((int) number.signed(), number.rest())
                : new UcxValue.Invalid("a whole number");
    }

    private static UcxValue hexadecimal(String text) {
        return text.matches("(?is)0x\\p{XDigit}.*")
                ? signed(CNumber.anyBase(text))
                : new UcxValue.Invalid("a hexadecimal number that starts with 0x, or auto");
    }

    private static UcxValue real(String text) {
        Matcher number = REAL.matcher(text);
        return number.matches()
                ? new UcxValue.Real(valueOf(number), number.group(3))
                : new UcxValue.Invalid("a number or inf");
    }

    private static double valueOf(Matcher number) {
        return number.group(2) == null
                ? Double.parseDouble(number.group(1))
                : (number.group(1).startsWith("-") ? -1 : 1) * Double.POSITIVE_INFINITY;
    }

    private static UcxValue positive(UcxValue value) {
        return value instanceof UcxValue.Real real && real.value() > 0
                ? value
                : new UcxValue.Invalid("a number above 0, or auto");
    }

    private static UcxValue time(String text) {
        if (real(text) instanceof UcxValue.Real number) {
            int end = Math.min(2, number.ignored().length());
            Double unit = SECONDS.get(number.ignored().substring(0, end));
            if (unit != null) {
                return new UcxValue.Real(number.value() * unit, number.ignored().substring(end));
            }
        }
        return new UcxValue.Invalid("a number with m, s, ms, us or ns");
    }

    private UcxValue bool(String text, String expected) {
        boolean onOff = version.has(UcxTrait.READS_ON_AND_OFF);
        if (text.matches("(?i)y|yes|1") || (onOff && text.equals("on"))) {
            return new UcxValue.Word("y");
        }
        return text.matches("(?i)n|no|0") || (onOff && text.equals("off"))
                ? new UcxValue.Word("n")
                : new UcxValue.Invalid(expected);
    }

    private UcxValue onOrOff(String text) {
        return bool(text.replaceFirst("(?i)^on$", "y").replaceFirst("(?i)^off$", "n"), "on, off or auto");
    }

    private static boolean isTry(String text) {
        return text.equalsIgnoreCase("try") || text.equalsIgnoreCase("maybe");
    }

    private static UcxValue choice(List<String> choices, String text) {
        for (String choice : choices) {
            if (choice.equalsIgnoreCase(text)) {
                return new UcxValue.Word(choice);
            }
        }
        return new UcxValue.Invalid("one of " + String.join(", ", choices));
    }

    private static UcxValue range(String text) {
        return Arrays.stream(text.split("-", 2))
                        .allMatch(end -> CNumber.decimal(end).hasDigits())
                ? new UcxValue.Word(text)
                : new UcxValue.Invalid("a number, or a range such as 4000-4100");
    }

    private UcxValue list(String itemType, String text) {
        if (itemType.equals("device:bandwidth")) {
            return deviceBandwidths(text);
        }
        for (String item : items(text)) {
            if (read(itemType, item) instanceof UcxValue.Invalid invalid) {
                return new UcxValue.Invalid("a list of which each item is " + invalid.expected());
            }
        }
        return new UcxValue.Items(items(text), false);
    }

    private UcxValue deviceBandwidths(String text) {
        Map<String, UcxValue> parts = new LinkedHashMap<>();
        for (String item : items(text)) {
            String[] halves = item.split(":", 2);
            UcxValue rate = read("bandwidth", halves.length == 2 ? halves[1] : "");
            if (rate instanceof UcxValue.Invalid) {
                return new UcxValue.Invalid("adapters without their ports and with a rate, such as mlx5_0:6000MBps");
            }
            parts.putIfAbsent(halves[0], rate);
        }
        return new UcxValue.Keyed(parts);
    }

    private static UcxValue allowList(String text) {
        boolean negated = text.startsWith("^");
        List<String> names = items(negated ? text.substring(1) : text);
        boolean all = !names.isEmpty() && names.get(0).equals("all");
        return all && names.size() > 1
                ? new UcxValue.Invalid("a list of names, or all by itself")
                : new UcxValue.Items(names, negated && !all);
    }

    private UcxValue keyed(List<String> keys, String valueType, String text) {
        Map<String, String> written = new LinkedHashMap<>();
        for (String item : text.split(",", -1)) {
            String[] halves = item.split(":", 2);
            if (halves.length == 2 && !keys.contains(halves[0])) {
                return new UcxValue.Invalid("no other keys than " + String.join(", ", keys));
            }
            written.put(halves.length == 2 ? halves[0] : "", halves[halves.length - 1]);
        }
        Map<String, UcxValue> parts = new LinkedHashMap<>();
        for (String key : keys) {
            String part = written.getOrDefault(key, written.get(""));
            UcxValue value = part == null
                    ? new UcxValue.Invalid("a value for each of " + String.join(", ", keys) + ", or one without a key")
                    : read(valueType, part);
            if (value instanceof UcxValue.Invalid) {
                return value;
            }
            parts.put(key, value);
        }
        return new UcxValue.Keyed(parts);
    }

    /** Blanks stay, and so spoil a name. */
    private static List<String> items(String text) {
        return ComponentList.items(text).stream().limit(MOST_ITEMS).toList();
    }

    /** Spells out {@code mlx5_[0-2]:1}. */
    public static String withoutRanges(String text) {
        String negation = text.startsWith("^") ? "^" : "";
        List<String> names = new ArrayList<>();
        for (String item : items(text.substring(negation.length()))) {
            Matcher range = RANGE.matcher(item);
            int first = range.matches() ? Integer.parseInt(range.group(2)) : 0;
            int last = range.matches() ? Integer.parseInt(range.group(3)) : -1;
            if (first > last) {
                names.add(item);
            }
            for (int number = first; number <= last && names.size() < MOST_ITEMS; number++) {
                names.add(range.group(1) + number + range.group(4));
            }
        }
        return negation + String.join(",", names);
    }
}
