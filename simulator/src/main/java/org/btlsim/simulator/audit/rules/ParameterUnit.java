package org.btlsim.simulator.audit.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/** What a numeric parameter counts, which decides the units that may harmlessly follow its digits. */
enum ParameterUnit {
    BANDWIDTH(" Mb/s", "Mb|Mb/s|Mbps|Mbits?(/s(ec)?)?|mbps|mbits?(/s)?|mb/s"),
    LATENCY(" us", "(?i)[uµμ\uFFFD]s(ecs?)?|microseconds?"),
    OTHER("", "B|(?i:bytes?)");

    private static final Pattern RAIL_VALUE = Pattern.compile("(?s)btl_[a-z0-9]++_(bandwidth|latency)(?:_.+)?");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9})?)\\s*(.{0,12})");

    private final String unit;
    private final Pattern ownUnit;

    ParameterUnit(String unit, String ownUnit) {
        this.unit = unit;
        this.ownUnit = Pattern.compile(ownUnit);
    }

    static ParameterUnit of(String name) {
        Matcher value = RAIL_VALUE.matcher(name);
        if (!value.matches()) {
            return OTHER;
        }
        return value.group(1).equals("bandwidth") ? BANDWIDTH : LATENCY;
    }

    /** With a leading blank; empty if there is none. */
    String unit() {
        return unit;
    }

    boolean isOwnUnit(String text) {
        return ownUnit.matcher(text).matches();
    }

    /** The plain number that a text such as {@code 2.5G} or {@code 10,000} stands for, unless its unit is in doubt. */
    Optional<String> plain(String text) {
        Matcher number = NUMBER.matcher(text.length() > 40 ? "" : text.replaceAll("(?<=\\d)[,_ ](?=\\d{3}\\b)", ""));
        if (!number.matches()) {
            return Optional.empty();
        }
        return factor(number.group(2))
                .map(factor -> new BigDecimal(number.group(1)).multiply(BigDecimal.valueOf(factor)))
                .map(value -> value.setScale(0, RoundingMode.HALF_UP).toPlainString());
    }

    private Optional<Double> factor(String suffix) {
        if (suffix.isEmpty() || isOwnUnit(suffix)) {
            return Optional.of(1.0);
        }
        return Optional.ofNullable(
                switch (this) {
                    case BANDWIDTH -> bandwidthFactor(suffix);
                    case LATENCY -> Map.of("ms", 1000.0, "ns", 0.001).get(suffix);
                    case OTHER ->
                        suffix.matches("(?i)[kmgt](i?b)?")
                                ? Math.pow(1024, "kmgt".indexOf(Character.toLowerCase(suffix.charAt(0))) + 1)
                                : null;
                });
    }

    /** A bare G or M is how links are named, in bits; a bare k shortens the figure in Mb/s. */
    private static @Nullable Double bandwidthFactor(String suffix) {
        if (suffix.matches("[GgKkM]")) {
            return suffix.equals("M") ? 1.0 : 1000.0;
        }
        try {
            return Bandwidth.parse("1 " + suffix).toMbps();
        } catch (BadInputException unclear) {
            return null;
        }
    }
}
