package org.btlsim.simulator.finding;

/** What a fault does to the job. */
public enum Consequence {
    WILL_NOT_START("will not start"),
    HANGS_ON_TWO_NODES("hangs on two nodes"),
    ABORTS_ON_TWO_NODES("aborts on two nodes"),
    RUNS_SILENTLY_WRONG("runs silently wrong");

    private final String label;

    Consequence(String label) {
        this.label = label;
    }

    /** As reports spell it. */
    public String label() {
        return label;
    }
}
