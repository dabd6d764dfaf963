package org.btlsim.simulator.units;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;

/** A number and the unit written after it, not yet understood. */
record Quantity(BigDecimal number, String unit) {
    private static final Pattern FORM =
            Pattern.compile("([-+]?(?:\\d{1,30}(?:\\.\\d{0,30})?|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?) ?(\\D.*)?");

    /** What a no-break space or a µ of Windows-1252 becomes when it is read as UTF-8. */
    static final char REPLACEMENT = '\uFFFD';

    /** A replacement before an s may be a µ, and so is no space. */
    private static final Pattern SPACES = Pattern.compile("(?:[\\p{Z}\\p{javaWhitespace}]|" + REPLACEMENT + "(?!s))++");

    /** Trims, and turns every kind of space into one plain space. */
    static String tidy(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    static Quantity parse(String text, String kind, String examples) {
        Matcher form = FORM.matcher(tidy(text));
        if (!form.matches()) {
            throw new BadInputException(Spelling.quote(text) + " is not a " + kind, "write it like " + examples);
        }
        String unit = form.group(2) == null ? "" : form.group(2);
        if (unit.startsWith(",")) {
            throw new BadInputException(
                    "the comma in " + Spelling.quote(text) + " could mark decimals or thousands",
                    "use a point for decimals and nothing between thousands");
        }
        if (!unit.isEmpty() && Character.isDigit(unit.strip().charAt(0))) {
            throw new BadInputException(
                    "the number in " + Spelling.quote(text) + " has a space in it", "write nothing between thousands");
        }
        BigDecimal number = new BigDecimal(form.group(1));
        if (number.signum() < 0) {
            throw new BadInputException(
                    "the " + kind + " " + Spelling.quote(text) + " is negative", "write it like " + examples);
        }
        return new Quantity(number, unit);
    }

    BigDecimal times(long factor) {
        return number.multiply(BigDecimal.valueOf(factor));
    }

    /** 1000 or 1024 to the power that a prefix letter stands for: k is 1, M is 2, and so on. */
    static long scale(char prefix, int base) {
        long scale = base;
        for (int power = "kmgtp".indexOf(Character.toLowerCase(prefix)); power > 0; power--) {
            scale *= base;
        }
        return scale;
    }
}
