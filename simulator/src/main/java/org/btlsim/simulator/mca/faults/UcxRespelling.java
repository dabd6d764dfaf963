package org.btlsim.simulator.mca.faults;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.UcxValueReader;
import org.btlsim.simulator.release.UcxVariable;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** Writes a value as UCX wants it. A unit that leaves bit or byte open is never guessed. */
final class UcxRespelling {
    private static final String NUMBER = "(?<![\\w.])(\\d{1,12}(?:\\.\\d{1,9})?)\\s*";
    private static final Pattern SIZE = Pattern.compile("(?i)" + NUMBER + "([kmgt])(?:i?b(?:ytes?)?|i)?(?!\\w)");
    private static final Pattern PLAIN =
            Pattern.compile("(?i)(?<![\\w.])(?:0x(\\p{XDigit}{1,15})|\\d{1,3}e\\d)(?!\\w)");
    private static final Pattern RATE =
            Pattern.compile(NUMBER + "([kKmMgGtT])(i?)(?:(bits?(?:/s|ps)?|bps|bE)|(B(?:ps|/s)))(?!\\w)");

    /** @param isCertain false if the user may have meant something else */
    record Guess(String text, boolean isCertain) {}

    private UcxRespelling() {}

    /** The likeliest first. UCX may refuse any of them too. */
    static Stream<Guess> of(UcxVariable variable, String written) {
        String text = bare(written);
        String type = variable.type();
        String lower = text.toLowerCase(Locale.ROOT);
        List<Guess> guesses = new ArrayList<>();
        if (type.endsWith("memunits")) {
            String sizes = decimal(SIZE.matcher(text).replaceAll(UcxRespelling::size));
            guesses.add(new Guess(sizes, true));
            // The other keys keep their default.
            guesses.add(new Guess("auto," + sizes, true));
        } else if (type.endsWith("bandwidth")) {
            String rates = RATE.matcher(text.replaceAll(":\\d:", ":"))
                    .replaceAll(rate -> rate(
                            rate.group(1),
                            rate.group(2),
                            rate.group(3).isEmpty() ? 1000 : 1024,
                            rate.group(4) == null ? 1 : 8));
            guesses.add(new Guess(rates, true));
            guesses.add(new Guess(lower.equals("inf") ? "auto" : text, true));
        } else if (lower.matches("true|on|enabled?|false|off|disabled?") && !type.contains("enum(")) {
            guesses.add(new Guess(lower.matches("true|on|enabled?") ? "y" : "n", true));
        } else if (type.startsWith("enum(")) {
            guesses.add(new Guess(text, true));
            choices(type, lower).forEach(choice -> guesses.add(new Guess(choice, false)));
        } else {
            guesses.add(new Guess(type.equals("hex") ? text : decimal(text), true));
        }
        return guesses.stream().filter(guess -> !guess.text().equals(written));
    }

    /** Without the quotes, comment and blanks that only a shell takes off. */
    static String bare(String text) {
        return text.replaceFirst("(?s)\\s#.*", "").strip().replaceFirst("(?s)^([\"'])(.*)\\1$", "$2");
    }

    private static Stream<String> choices(String type, String typed) {
        List<String> all = UcxValueReader.bracketed(type.toLowerCase(Locale.ROOT));
        return Stream.concat(
                all.stream()
                        .filter(choice -> typed.length() > 2 && (choice.startsWith(typed) || typed.startsWith(choice))),
                Spelling.nearest(typed, all).stream());
    }

    private static String size(MatchResult size) {
        BigDecimal number = new BigDecimal(size.group(1));
        int power = power(size.group(2));
        for (; power > 0 && number.stripTrailingZeros().scale() > 0; power--) {
            number = number.multiply(BigDecimal.valueOf(1024));
        }
        return number.toBigInteger() + List.of("", "k", "m", "g", "t").get(power);
    }

    private static String decimal(String text) {
        return PLAIN.matcher(text)
                .replaceAll(number -> number.group(1) == null
                        ? new BigDecimal(number.group()).toPlainString()
                        : Long.toString(Long.parseLong(number.group(1), 16)));
    }

    static int power(String prefix) {
        return "KMGT".indexOf(prefix.toUpperCase(Locale.ROOT)) + 1;
    }

    /** In MBps, which is how UCX itself prints a rate. */
    static String rate(String number, String prefix, int base, int unitsInAByte) {
        double mebibytes = Double.parseDouble(number) * Math.pow(base, power(prefix)) / unitsInAByte / (1 << 20);
        return Numbers.upTo(mebibytes < 100 ? 6 : 0, mebibytes).replace(",", "") + "MBps";
    }
}
