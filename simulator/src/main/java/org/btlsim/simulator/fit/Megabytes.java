package org.btlsim.simulator.fit;

import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;

/** Writes rates as most benchmarks do. */
public final class Megabytes {
    private Megabytes() {}

    /** In 10^6 bytes a second, whatever the tool meant by MB. */
    public static String perSecond(Bandwidth rate) {
        return Numbers.brief(rate.toBytesPerSecond() / 1e6) + " MB/s";
    }
}
