package org.btlsim.simulator.mca;

import java.math.BigInteger;

/**
 * The number at the start of a text, as C's {@code strtol} family finds it.
 *
 * @param rest what follows the digits; the whole text if there are none
 */
public record CNumber(BigInteger value, boolean hasDigits, String rest) {
    private static final BigInteger PAST_64_BITS = BigInteger.ONE.shiftLeft(64);

    /** Base 0: a leading 0x means hexadecimal, and a leading 0 octal. */
    static CNumber anyBase(String text) {
        return read(text, true);
    }

    public static CNumber decimal(String text) {
        return read(text, false);
    }

    static String skipSpace(String text) {
        int at = 0;
        while (at < text.length() && " \t\n\u000b\f\r".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return text.substring(at);
    }

    private static CNumber read(String whole, boolean anyBase) {
        String text = skipSpace(whole);
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int radix = 10;
        if (anyBase && text.regionMatches(true, at, "0x", 0, 2) && digit(text, at + 2, 16) >= 0) {
            radix = 16;
            at += 2;
        } else if (anyBase && text.startsWith("0", at)) {
            radix = 8;
        }
        int start = at;
        BigInteger value = BigInteger.ZERO;
        for (; digit(text, at, radix) >= 0; at++) {
            value = value.multiply(BigInteger.valueOf(radix))
                    .add(BigInteger.valueOf(digit(text, at, radix)))
                    .min(PAST_64_BITS);
        }
        if (at == start) {
            return new CNumber(BigInteger.ZERO, false, whole);
        }
        return new CNumber(text.startsWith("-") ? value.negate() : value, true, text.substring(at));
    }

    private static int digit(String text, int at, int radix) {
        return at < text.length() && text.charAt(at) < 128 ? Character.digit(text.charAt(at), radix) : -1;
    }

    /** As {@code strtol} returns it. */
    public long signed() {
        if (value.bitLength() < 64) {
            return value.longValue();
        }
        return value.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    /** As {@code strtoull} returns it: a minus sign wraps, and too much is all ones. */
    long unsigned() {
        return value.abs().equals(PAST_64_BITS) ? -1 : value.longValue();
    }
}
