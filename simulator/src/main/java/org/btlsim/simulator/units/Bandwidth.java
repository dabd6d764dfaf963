package org.btlsim.simulator.units;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** A data rate. Every way in and out names its unit, so a bare number never travels. */
public record Bandwidth(double bitsPerSecond) implements Comparable<Bandwidth> {
    private static final String EXAMPLES = "25 Gb/s (bits) or 1250 MB/s (bytes)";
    private static final double FASTEST = 1e15;
    private static final Pattern UNIT =
            Pattern.compile("(?:([kKmMgGtT])(i)?)? ?(b|B|(?i:bits?|bytes?))(?i:/s|/sec|ps)|([GM])(?i:bit|bE|E|igE)");

    public Bandwidth {
        if (!(bitsPerSecond >= 0) || Double.isInfinite(bitsPerSecond)) {
            throw new IllegalArgumentException("Not a rate: " + bitsPerSecond + " b/s");
        }
    }

    public static Bandwidth ofMbps(double megabitsPerSecond) {
        return new Bandwidth(megabitsPerSecond * 1e6);
    }

    public static Bandwidth ofGbps(double gigabitsPerSecond) {
        return new Bandwidth(gigabitsPerSecond * 1e9);
    }

    public static Bandwidth ofBytesPerSecond(double bytesPerSecond) {
        return new Bandwidth(bytesPerSecond * 8);
    }

    /** Reads a number with its unit, such as {@code 25 Gb/s}, {@code 1.2 GiB/s} or {@code 25GbE}. */
    public static Bandwidth parse(String text) {
        Quantity rate = Quantity.parse(text, "rate", EXAMPLES);
        String number = rate.number().toPlainString();
        if (rate.unit().isEmpty()) {
            throw new BadInputException(
                    "the rate " + Spelling.quote(text) + " has no unit",
                    "add one, such as " + number + " Mb/s (bits) or " + number + " MB/s (bytes)");
        }
        double bits = rate.times(bitsPerUnit(text, number, rate.unit())).doubleValue();
        if (bits < 1 || bits > FASTEST) {
            throw new BadInputException(
                    "the rate " + Spelling.quote(text) + " is outside the limits of 1 b/s and 1000 Tb/s",
                    "give the rate of a working link, like " + EXAMPLES);
        }
        return new Bandwidth(bits);
    }

    private static long bitsPerUnit(String text, String number, String written) {
        Matcher unit = UNIT.matcher(written);
        boolean known = unit.matches();
        if (known && unit.group(4) != null) {
            return Quantity.scale(unit.group(4).charAt(0), 1000);
        }
        if (known && !leavesBitOrByteOpen(unit, written)) {
            String prefix = unit.group(1);
            long scale = prefix == null ? 1 : Quantity.scale(prefix.charAt(0), unit.group(2) == null ? 1000 : 1024);
            boolean bytes = unit.group(3).equals("B") || unit.group(3).regionMatches(true, 0, "by", 0, 2);
            return bytes ? 8 * scale : scale;
        }
        if (written.matches("(?i)[kmgt]i?b?(/s|ps)?")) {
            String prefix = written.substring(0, 1).toUpperCase(Locale.ROOT).replace('K', 'k');
            throw new BadInputException(
                    Spelling.quote(text) + " does not say whether it is bits or bytes per second",
                    "write " + number + " " + prefix + "b/s for bits or " + number + " " + prefix + "B/s for bytes");
        }
        throw new BadInputException(Spelling.quote(text) + " has no known unit of rate", "write it like " + EXAMPLES);
    }

    /** Someone who types gb/s or GBPS is not using case to tell bits from bytes. */
    private static boolean leavesBitOrByteOpen(Matcher unit, String written) {
        String prefix = unit.group(1);
        boolean careless = (prefix != null && "mgt".contains(prefix)) || written.endsWith("S");
        return unit.group(3).length() == 1 && careless;
    }

    public double toMbps() {
        return bitsPerSecond / 1e6;
    }

    public double toBytesPerSecond() {
        return bitsPerSecond / 8;
    }

    @Internal
    public Bandwidth times(double factor) {
        return new Bandwidth(bitsPerSecond * factor);
    }

    @Internal
    public Bandwidth plus(Bandwidth other) {
        return new Bandwidth(bitsPerSecond + other.bitsPerSecond);
    }

    @Internal
    public Bandwidth min(Bandwidth other) {
        return compareTo(other) <= 0 ? this : other;
    }

    /** This rate as a multiple of another. */
    @Internal
    public double over(Bandwidth other) {
        return bitsPerSecond / other.bitsPerSecond;
    }

    @Override
    public int compareTo(Bandwidth other) {
        return Double.compare(bitsPerSecond, other.bitsPerSecond);
    }

    /** As most benchmarks write it: in 10^6 bytes a second, whatever the tool meant by MB. */
    @Internal
    public String inMegabytes() {
        return Numbers.brief(toBytesPerSecond() / 1e6) + " MB/s";
    }

    /** In Mb/s, rounded for reading. */
    @Override
    public String toString() {
        return Numbers.readable(toMbps()) + " Mb/s";
    }
}
