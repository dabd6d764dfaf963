package org.btlsim.simulator.units;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;

/**
 * The slot that an adapter sits in, shared by all of its ports.
 *
 * @param payload what the bus carries after coding and packet headers
 * @param halfDuplex whether both directions share that rate, as on PCI-X
 */
public record Bus(String name, Bandwidth payload, boolean halfDuplex) {
    private static final Pattern EXPRESS = Pattern.compile(
            "PCI[- ]?(?:E|EXPRESS) ?(?:GEN ?)?([1-6])(?:\\.[01])?(?: ?X| )(1|2|4|8|16)", Pattern.CASE_INSENSITIVE);
    private static final Pattern EXTENDED =
            Pattern.compile("PCI-?X(?: ?(66|100|133|266)(?: ?MHZ)?)?", Pattern.CASE_INSENSITIVE);
    private static final double[] GIGATRANSFERS = {2.5, 5, 8, 16, 32, 64};

    /** A write of the usual maximum payload, 256 bytes, adds 24 bytes of headers. */
    private static final double EXPRESS_PAYLOAD_SHARE = 256.0 / (256 + 24);

    /** PCIe 6 has no line code. Packets take 236 of each flit's 256 bytes, and the same write adds 16. */
    private static final double FLIT_PAYLOAD_SHARE = 236.0 / 256 * 256 / (256 + 16);

    /** Reads {@code PCIe 3 x8}, {@code PCI-X 133} (plain {@code PCI-X} is that too) or a payload rate. */
    public static Bus parse(String text) {
        String tidy = Quantity.tidy(text).replace('×', 'x');
        Matcher express = EXPRESS.matcher(tidy);
        if (express.matches()) {
            int generation = Integer.parseInt(express.group(1));
            int lanes = Integer.parseInt(express.group(2));
            double coding = generation <= 2 ? 8.0 / 10 : 128.0 / 130;
            double share = generation <= 5 ? coding * EXPRESS_PAYLOAD_SHARE : FLIT_PAYLOAD_SHARE;
            double gbps = GIGATRANSFERS[generation - 1] * lanes * share;
            return new Bus("PCIe " + generation + " x" + lanes, Bandwidth.ofGbps(gbps), false);
        }
        Matcher extended = EXTENDED.matcher(tidy);
        if (extended.matches()) {
            int nominal = extended.group(1) == null ? 133 : Integer.parseInt(extended.group(1));
            // The clocks are multiples of 33 1/3 MHz, and the bus is 64 bits wide.
            double megahertz = Math.round(nominal * 0.03) / 0.03;
            return new Bus("PCI-X " + nominal, Bandwidth.ofMbps(megahertz * 64), true);
        }
        if (!tidy.isEmpty() && Character.isDigit(tidy.charAt(0))) {
            return new Bus(tidy, Bandwidth.parse(tidy), false);
        }
        throw new BadInputException(
                Spelling.quote(text) + " is not a known bus",
                "write PCIe 1 to 6 with its width (PCIe 3 x8), PCI-X 66, 100, 133 or 266, or a rate (52 Gb/s)");
    }

    @Override
    public String toString() {
        return name;
    }
}
