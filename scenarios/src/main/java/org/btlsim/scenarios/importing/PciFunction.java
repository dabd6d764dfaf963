package org.btlsim.scenarios.importing;

import java.util.Locale;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bus;
import org.jspecify.annotations.Nullable;

/**
 * A network adapter's place on the PCI bus. What is null was not shown.
 *
 * @param address as in {@code 0000:3b:00.1}; or for sysfs files without one, the name of the device
 * @param driver the kernel's, such as {@code mlx5_core}
 * @param link as it was trained
 * @param capable the best link that the adapter supports
 */
public record PciFunction(
        String address,
        @Nullable String driver,
        @Nullable Bus link,
        @Nullable Bus capable,
        @Nullable Integer numaNode,
        Place place) {
    public static final String ADDRESS = "(?:\\p{XDigit}{4,8}:)?\\p{XDigit}{2}:\\p{XDigit}{2}\\.[0-7]";

    /** lspci leaves out a domain of zero. */
    public static String withDomain(String address) {
        return (address.length() == "00:00.0".length() ? "0000:" : "") + address.toLowerCase(Locale.ROOT);
    }

    /** What the functions of one card share. */
    String slot() {
        return address.replaceFirst("(?<=:\\p{XDigit}{2})\\.\\d$", "");
    }

    PciFunction joinedWith(PciFunction other) {
        return new PciFunction(
                address,
                Agreement.either(driver, other.driver),
                Agreement.either(link, other.link),
                Agreement.either(capable, other.capable),
                Agreement.either(numaNode, other.numaNode),
                place);
    }
}
