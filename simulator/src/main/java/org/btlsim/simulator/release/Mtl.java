package org.btlsim.simulator.release;

import java.util.Locale;

/** The MTLs that outrank ob1, strongest first. The PML cm takes the priority of the best one that starts. */
public enum Mtl implements Trait {
    PSM2("1.10..", 40),
    PSM("..5.0", 30),
    MXM("1.5.5..4.0", 30),
    OFI("1.10..", 25);

    private final String releases;
    private final int priority;

    Mtl(String releases, int priority) {
        this.releases = releases;
        this.priority = priority;
    }

    /** As the {@code mtl} parameter spells it. */
    public String component() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int priority() {
        return priority;
    }

    @Override
    public String releases() {
        return releases;
    }
}
