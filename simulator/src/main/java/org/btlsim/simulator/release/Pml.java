package org.btlsim.simulator.release;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The PML components, each with the releases that have it. */
public enum Pml implements Trait {
    OB1(".."),
    CM(".."),
    UCX("1.10.."),
    YALLA("1.10..5.0"),
    UBCL("6.0.."),
    V(".."),
    MONITORING("3.0.."),
    CRCPW("..2.0 3.0..5.0"),
    BFO("r23711..1.5.1 1.5.2..2.0 3.0..4.0"),
    CSUM("..1.7"),
    DR("r23711..1.5.1");

    private final String releases;

    Pml(String releases) {
        this.releases = releases;
    }

    /** Those that a release has. */
    public static List<Pml> of(Release release) {
        return Arrays.stream(values()).filter(release::has).toList();
    }

    /** As the {@code pml} parameter spells it. */
    public String component() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it carries messages by means of its own. */
    public boolean bypassesBtls() {
        return this == CM || this == UCX || this == YALLA || this == UBCL;
    }

    @Override
    public String releases() {
        return releases;
    }
}
