package org.btlsim.reports.document;

/**
 * A scale of values. A linear one starts at 0; a logarithmic one leaves out values that are not positive.
 *
 * @param label the quantity, without its unit
 */
public record Axis(String label, Unit unit, boolean logarithmic) {
    public static Axis linear(String label, Unit unit) {
        return new Axis(label, unit, false);
    }

    public static Axis log(String label, Unit unit) {
        return new Axis(label, unit, true);
    }

    /** The usual horizontal axis. */
    public static Axis messageSize() {
        return log("Message size", Unit.BYTES);
    }
}
