package org.btlsim.simulator.striping;

import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How well a split is known, best first. It says nothing of times. */
public enum Evidence {
    /** Compared with real jobs on the kernel's own network stack. */
    RECORDED("recorded", "virtual Ethernet"),
    /** Compared with real jobs whose adapters were simulated beneath an unmodified Open MPI. */
    SOFTWARE_ADAPTERS("recorded on software adapters", "software adapters"),
    FROM_SOURCE("from source", null);

    private final String label;
    private final @Nullable String recordedOn;

    Evidence(String label, @Nullable String recordedOn) {
        this.label = label;
        this.recordedOn = recordedOn;
    }

    /** A result is known as well as its least known part. */
    public static Evidence weakest(Stream<Evidence> parts) {
        return parts.max(Comparator.naturalOrder()).orElse(FROM_SOURCE);
    }

    /** As reports spell it. */
    public String label() {
        return label;
    }

    /** What the recorded jobs ran on; null if there were none. */
    public @Nullable String recordedOn() {
        return recordedOn;
    }
}
