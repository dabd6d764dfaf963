package org.btlsim.simulator.memory;

import java.math.BigInteger;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;

/** Arithmetic on bytes that refuses to overflow. */
final class CheckedBytes {
    private CheckedBytes() {}

    static Size product(long... factors) {
        BigInteger product = BigInteger.ONE;
        for (long factor : factors) {
            product = product.multiply(BigInteger.valueOf(factor));
        }
        return checked(product);
    }

    static Size sum(Size... terms) {
        BigInteger sum = BigInteger.ZERO;
        for (Size term : terms) {
            sum = sum.add(BigInteger.valueOf(term.bytes()));
        }
        return checked(sum);
    }

    /** Refuses a count outside its range, both ends included. */
    static void requireWithin(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw new BadInputException(
                    what + " cannot be " + value, "give a whole number from " + least + " to " + Numbers.grouped(most));
        }
    }

    private static Size checked(BigInteger bytes) {
        if (bytes.bitLength() >= Long.SIZE) {
            throw new BadInputException(
                    "these figures come to " + bytes + " bytes, past the limit of 8 EiB", "give smaller ones");
        }
        return Size.ofBytes(bytes.longValueExact());
    }
}
