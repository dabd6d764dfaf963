package org.btlsim.simulator.units;

import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** A duration. */
public record Time(double seconds) implements Comparable<Time> {
    private static final String EXAMPLES = "1.5 us or 300 ns";
    private static final double LONGEST_WRITTEN = 3600;
    /** From here on, three digits of the next smaller unit would read 1000. */
    private static final double ROUNDS_TO_ONE = 0.9995;

    public Time {
        if (!(seconds >= 0) || Double.isInfinite(seconds)) {
            throw new IllegalArgumentException("Not a duration: " + seconds + " s");
        }
    }

    public static Time ofSeconds(double seconds) {
        return new Time(seconds);
    }

    public static Time ofMicros(double microseconds) {
        return new Time(microseconds / 1e6);
    }

    /** Reads a number with its unit: ns, us, ms or s. */
    public static Time parse(String text) {
        Quantity time = Quantity.parse(text, "time", EXAMPLES);
        int decimals = switch (time.unit().replace('µ', 'u').replace('μ', 'u').replace("sec", "s")) {
            case "s" -> 0;
            case "ms" -> 3;
            case "us" -> 6;
            case "ns" -> 9;
            case Quantity.REPLACEMENT + "s" ->
                decimalsOfLostCharacter(text, time.number().doubleValue());
            default ->
                throw new BadInputException(
                        "the time " + Spelling.quote(text) + " has no "
                                + (time.unit().isEmpty() ? "unit" : "known unit"),
                        "write it like " + EXAMPLES);
        };
        double seconds = time.number().movePointLeft(decimals).doubleValue();
        if (seconds > LONGEST_WRITTEN) {
            throw new BadInputException(
                    "the time " + Spelling.quote(text) + " is past the limit of one hour", "write it like " + EXAMPLES);
        }
        return new Time(seconds);
    }

    /** After a space it was a µ. Straight after the number it may be either, unless no wire could take that long. */
    private static int decimalsOfLostCharacter(String text, double number) {
        if (number >= 0.1 || Quantity.tidy(text).contains(" ")) {
            return 6;
        } else if (number < 0.001) {
            return 0;
        }
        throw new BadInputException(
                Spelling.quote(text) + " has a byte that is not UTF-8, and could be seconds or microseconds",
                "write s or us, after a plain space");
    }

    public double toMicros() {
        return seconds * 1e6;
    }

    @Override
    public int compareTo(Time other) {
        return Double.compare(seconds, other.seconds);
    }

    /** Rounded to three digits in a unit that suits it. */
    @Override
    public String toString() {
        if (seconds >= ROUNDS_TO_ONE || seconds == 0) {
            return Numbers.brief(seconds) + " s";
        }
        if (seconds >= ROUNDS_TO_ONE * 1e-3) {
            return Numbers.brief(seconds * 1e3) + " ms";
        }
        return seconds >= ROUNDS_TO_ONE * 1e-6
                ? Numbers.brief(seconds * 1e6) + " us"
                : Numbers.brief(seconds * 1e9) + " ns";
    }
}
