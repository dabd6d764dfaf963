package org.btlsim.scenarios.flows;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Reads a size as a spreadsheet shows it. */
final class SizeCell {
    static final String BYTES = "B";

    private SizeCell() {}

    /** A bare number takes the given unit, or counts bytes if that is empty. */
    static Size parse(String cell, String unit) {
        boolean inBytes = unit.isEmpty() || unit.equals(BYTES);
        return inBytes && Size.isPlainNumber(cell) ? Size.parse(cell) : Formatted.parse(cell, inBytes ? "" : unit);
    }

    /** A number without a unit, in any form that a size may have; 0 if it is none. */
    static long wholeNumber(String cell) {
        try {
            return isBare(cell) ? parse(cell, "").bytes() : 0;
        } catch (BadInputException notANumber) {
            return 0;
        }
    }

    static boolean isBare(String cell) {
        return !cell.isEmpty() && Character.isDigit(cell.charAt(cell.length() - 1));
    }

    static boolean isUnit(String cell) {
        return Formatted.UNIT.matcher(cell).matches() || (cell.length() == 1 && "kKMG".contains(cell));
    }

    /** The unit in "sizes in MiB", but not that in "64 MiB each" or "MB/s", which say nothing of the column. */
    static @Nullable String unitNamedIn(String prose) {
        Matcher unit = Formatted.UNIT.matcher(prose);
        return unit.find() ? unit.group() : null;
    }

    /** A class of its own, so that a file of plain numbers compiles no pattern. */
    private static final class Formatted {
        private static final Pattern GROUPED = Pattern.compile(
                "([1-9]\\d{0,2}([,.'\u2019 \u202f])\\d{3}(?:\\2\\d{3}){0,6})(?:(?!\\2)[.,](\\d+))?( ?[A-Za-z]*)");
        private static final Pattern UNIT = Pattern.compile("(?i)(?<![a-z\\d]|\\d )"
                + "(?:[kmgt]i?b(?:ytes?)?|(?:kilo|mega|giga|tera|kibi|mebi|gibi|tebi)bytes?)(?![a-z\\d/])");
        private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d+,\\d+(?:[eE]\\+?\\d+)? ?[A-Za-z]*");

        static Size parse(String cell, String unit) {
            return Size.parse(withPlainNumber(isBare(cell) && !unit.isEmpty() ? cell + " " + unit : cell));
        }

        private static String withPlainNumber(String cell) {
            Matcher grouped = GROUPED.matcher(cell);
            if (!grouped.matches()) {
                return DECIMAL_COMMA.matcher(cell).matches() ? cell.replace(',', '.') : cell;
            }
            String mark = grouped.group(2);
            String digits = grouped.group(1).replace(mark, "");
            boolean couldBeDecimal = ",.".contains(mark) && digits.length() <= 6 && grouped.group(3) == null;
            boolean inBytes = grouped.group(4).strip().matches("B?|(?i:bytes?)");
            // There is no fraction of a byte, so only 1,000 and its like are in doubt there.
            if (couldBeDecimal && (!inBytes || digits.endsWith("000"))) {
                throw new BadInputException(
                        "the " + (mark.equals(",") ? "comma" : "point") + " in " + Spelling.quote(cell)
                                + " could mark decimals or thousands",
                        "write thousands without a mark, and decimals with more or fewer than three digits");
            }
            return digits + (grouped.group(3) == null ? "" : "." + grouped.group(3)) + grouped.group(4);
        }
    }
}
