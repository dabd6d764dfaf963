package org.btlsim.simulator.release;

/** A way in which some releases behave and others do not. The enums of this package are the only place that knows which. */
public interface Trait {
    /**
     * The releases that have it: ranges {@code from..until} joined by blanks. A range holds {@code from} but not
     * {@code until}, and either may be left out.
     */
    String releases();
}
