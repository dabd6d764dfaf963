package org.btlsim.reports.document;

import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** What the numbers on an axis are, which decides how its ticks read. */
public enum Unit {
    /** Of a message or of memory: 64 KiB. */
    BYTES,
    /** From 0 to 1, shown in percent. */
    FRACTION,
    /** The axis label gains "(Mb/s)". */
    MBPS,
    /** 10^6 bytes a second, as most benchmarks print. The axis label gains "(MB/s)". */
    MEGABYTES_PER_SECOND,
    /** Shown in ns, us, ms or s. */
    SECONDS,
    /** Whole things. */
    COUNT,
    /** Any other number, such as a ratio. */
    NUMBER;

    /** A value as a tick or a label shows it. Rates come without their unit, which stands in the axis label. */
    public String format(double value) {
        if (value < 0) {
            return "-" + format(-value);
        }
        return switch (this) {
            case BYTES -> Size.ofBytes(Math.round(value)).toRoundedString();
            case FRACTION -> Numbers.upTo(1, 100 * value) + "%";
            case SECONDS -> value == 0 ? "0" : Time.ofSeconds(value).toString();
            case MBPS, MEGABYTES_PER_SECOND, COUNT, NUMBER ->
                value >= 1000 ? Numbers.grouped(Math.round(value)) : Numbers.brief(value);
        };
    }

    /** A label with this unit, unless the ticks carry it. */
    public String label(String quantity) {
        return switch (this) {
            case MBPS -> quantity + " (Mb/s)";
            case MEGABYTES_PER_SECOND -> quantity + " (MB/s)";
            default -> quantity;
        };
    }
}
