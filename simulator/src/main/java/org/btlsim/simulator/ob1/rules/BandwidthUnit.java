package org.btlsim.simulator.ob1.rules;

import java.util.Optional;
import org.btlsim.simulator.units.Link;

/** The units that a bandwidth gets written in by mistake. Open MPI takes every figure for Mb/s. */
enum BandwidthUnit {
    MEGABYTES("MB/s", 8),
    MEBIBYTES("MiB/s", 8 * 1.048576),
    GIGABITS("Gb/s", 1000),
    GIGABYTES("GB/s", 8000),
    KILOBITS("kb/s", 1e-3),
    KILOBYTES("kB/s", 8e-3),
    BITS("b/s", 1e-6),
    BYTES("B/s", 8e-6);

    /** A measured figure falls short of the link by its headers and more. Further below, a slower link is likelier. */
    private static final double LOWEST_MEASURED = 0.82;

    /** The defaults that were written in MB/s are rounder still: openib's 800 stands for a link of 1000. */
    private static final double LOWEST_DEFAULT = 0.75;

    private static final double HIGHEST_ROUNDED = 1.1;

    /** InfiniBand up to QDR is sold by its signalling rate, 10/8 of the data. */
    private static final double SIGNALLING = 1.25;

    private final String label;
    private final double mbps;

    BandwidthUnit(String label, double mbps) {
        this.label = label;
        this.mbps = mbps;
    }

    /** The unit in which that figure is the link's rate, if there is one other than Mb/s. */
    static Optional<BandwidthUnit> of(long figure, Link link, boolean isDefault) {
        double linkMbps = link.rate().toMbps();
        // The two mega units are 5% apart, so only an exact figure tells MiB/s from a measured MB/s.
        if (figure > 100 && Math.abs((double) figure - linkMbps / MEBIBYTES.mbps) < 1) {
            return Optional.of(MEBIBYTES);
        }
        for (BandwidthUnit unit : values()) {
            double exact = linkMbps / unit.mbps;
            double ratio = (double) figure / exact;
            boolean near = ratio >= (isDefault ? LOWEST_DEFAULT : LOWEST_MEASURED) && ratio <= HIGHEST_ROUNDED;
            boolean rounded = exact >= 1 && Math.abs((double) figure - exact) < 1;
            boolean signalling = link.lane() != null && Math.abs(ratio - SIGNALLING) < 0.01;
            if (unit != MEBIBYTES && (near || rounded || signalling)) {
                return Optional.of(unit);
            }
        }
        return Optional.empty();
    }

    String label() {
        return label;
    }
}
