package org.btlsim.reports.document;

/**
 * A place in the colour-blind-safe palette. Give a rail the slot of its position, and it keeps one colour in every
 * chart.
 */
public record Colour(int slot) {
    /** Dark grey, for a total or a reference. */
    public static final Colour NEUTRAL = new Colour(-1);

    /** Red, for a fault. */
    public static final Colour ALERT = new Colour(-2);

    /** Slots count from 0. */
    public static Colour of(int slot) {
        return new Colour(slot);
    }
}
