package org.btlsim.simulator.units;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** A whole number of bytes. */
public record Size(long bytes) implements Comparable<Size> {
    private static final String EXAMPLES = "65536, 64KiB or 1 MB";
    private static final int DIGITS_THAT_FIT_A_LONG = 18;
    private static final Pattern UNIT = Pattern.compile("B?|(?i:bytes?)|([kKmMgGtTpP])(?:((?i:i|ib))|(B))?");
    private static final List<String> BINARY_UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB", "PiB");

    public Size {
        if (bytes < 0) {
            throw new IllegalArgumentException("Size is negative: " + bytes + " B");
        }
    }

    public static Size ofBytes(long bytes) {
        return new Size(bytes);
    }

    public static Size ofKiB(long kibibytes) {
        return new Size(Math.multiplyExact(kibibytes, 1L << 10));
    }

    public static Size ofMiB(long mebibytes) {
        return new Size(Math.multiplyExact(mebibytes, 1L << 20));
    }

    public static Size ofGiB(long gibibytes) {
        return new Size(Math.multiplyExact(gibibytes, 1L << 30));
    }

    /** Reads a size. k, m and g are binary, as in Open MPI; kB, MB and GB are decimal. */
    public static Size parse(String text) {
        if (isPlainNumber(text)) {
            return new Size(Long.parseLong(text));
        }
        Quantity size = Quantity.parse(text, "size", EXAMPLES);
        Matcher unit = UNIT.matcher(size.unit());
        if (!unit.matches()) {
            boolean bits = size.unit().matches("(?i)[kmgtp]?b");
            throw new BadInputException(
                    Spelling.quote(text) + (bits ? " could be bits or bytes" : " has no known unit of size"),
                    "write it like " + EXAMPLES);
        }
        String prefix = unit.group(1);
        BigDecimal bytes =
                size.times(prefix == null ? 1 : Quantity.scale(prefix.charAt(0), unit.group(3) == null ? 1024 : 1000));
        if (bytes.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
            throw new BadInputException(
                    "the size " + Spelling.quote(text) + " is past the limit of 8 EiB", "give a smaller one");
        }
        if (prefix == null && bytes.stripTrailingZeros().scale() > 0) {
            throw new BadInputException(
                    Spelling.quote(text) + " is not a whole number of bytes", "write it like " + EXAMPLES);
        }
        return new Size(bytes.setScale(0, RoundingMode.HALF_UP).longValueExact());
    }

    /** Whether it is digits alone. Sweeps and tables of flows hold these by the thousand. */
    @Internal
    public static boolean isPlainNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= DIGITS_THAT_FIT_A_LONG;
    }

    /** Written out because linking a record's own version takes a twentieth of a short run. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Size size && bytes == size.bytes;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bytes);
    }

    @Override
    public int compareTo(Size other) {
        return Long.compare(bytes, other.bytes);
    }

    /** Rounded to three digits in the largest binary unit, such as {@code 61.2 MiB}. */
    @Internal
    public String toRoundedString() {
        double figure = (double) bytes;
        int power = 0;
        for (; Math.round(figure) >= 1024 && power < BINARY_UNITS.size() - 1; power++) {
            figure /= 1024;
        }
        return Numbers.brief(figure) + " " + BINARY_UNITS.get(power);
    }

    /** Exact, in the largest binary unit that divides it, such as {@code 64 KiB} or {@code 4024 B}. */
    @Override
    public String toString() {
        int power = bytes == 0 ? 0 : Math.min(BINARY_UNITS.size() - 1, Long.numberOfTrailingZeros(bytes) / 10);
        return (bytes >> (10 * power)) + " " + BINARY_UNITS.get(power);
    }
}
