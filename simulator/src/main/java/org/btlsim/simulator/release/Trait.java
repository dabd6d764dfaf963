package org.btlsim.simulator.release;

/** A way in which some releases behave and others do not. The enums of this package are the only place that knows which. */
public interface Trait {
    /**
     * The releases that have it: ranges {@code from..until} joined by blanks. A range holds {@code from} but not
     * {@code until}, and either may be left out. The trunk's revisions stand between 1.5.0 and 1.5.1, so {@code
     * r23711..1.5.1} is the trunk alone. A range that has no end must be confirmed for each new release.
     */
    String releases();
}
