package org.btlsim.simulator.scenario;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;

/** An IPv4 address with the length of its network prefix. */
public record Address(int bits, int prefixLength) {
    private static final Pattern CIDR = Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})/(\\d{1,2})");

    public static Address parse(String text) {
        return tryParse(text.strip())
                .orElseThrow(() -> new BadInputException(
                        Spelling.quote(text) + " is not an IPv4 address with a prefix length",
                        "write it like 10.0.0.1/24"));
    }

    public static Optional<Address> tryParse(String text) {
        Matcher cidr = CIDR.matcher(text);
        if (!cidr.matches() || Integer.parseInt(cidr.group(5)) > 32) {
            return Optional.empty();
        }
        int bits = 0;
        for (int group = 1; group <= 4; group++) {
            int octet = Integer.parseInt(cidr.group(group));
            if (octet > 255) {
                return Optional.empty();
            }
            bits = bits << 8 | octet;
        }
        return Optional.of(new Address(bits, Integer.parseInt(cidr.group(5))));
    }

    /** The address that many hosts further on. */
    public Address plus(int hosts) {
        return new Address(bits + hosts, prefixLength);
    }

    public Address network() {
        return new Address(prefixLength == 0 ? 0 : bits & -1 << (32 - prefixLength), prefixLength);
    }

    /** Whether the other address lies in this one's network. */
    public boolean contains(Address other) {
        return new Address(other.bits, prefixLength).network().bits == network().bits;
    }

    /** Whether it is in one of the ranges that Open MPI takes for private ({@code opal_net_private_ipv4}). */
    public boolean isPrivate() {
        return bits >>> 24 == 10
                || bits >>> 20 == (172 << 4 | 1)
                || bits >>> 16 == (192 << 8 | 168)
                || bits >>> 16 == (169 << 8 | 254);
    }

    @Override
    public String toString() {
        return (bits >>> 24) + "." + (bits >>> 16 & 255) + "." + (bits >>> 8 & 255) + "." + (bits & 255) + "/"
                + prefixLength;
    }
}
