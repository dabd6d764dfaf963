package org.btlsim.simulator.striping;

import org.btlsim.simulator.release.Pml;

/**
 * Which engine is simulated, and how sure it is that Open MPI would choose it.
 *
 * @param rival the PML that does or would carry the job instead; empty if there is none
 */
public record PmlChoice(Pml engine, Outcome outcome, String rival) {
    /** From sure that it is the engine to sure that it is not. */
    public enum Outcome {
        CERTAIN,
        /** Nothing in the scenario suggests a rival, but {@code pml} does not rule one out. */
        PROBABLE,
        /** The rival outranks the engine on this hardware, if it is built. */
        PROBABLY_RIVAL,
        RIVAL
    }

    /** False if a PML that btlsim does not model carries the job. */
    public boolean isModelled() {
        return outcome != Outcome.RIVAL;
    }

    public boolean isInDoubt() {
        return outcome == Outcome.PROBABLY_RIVAL;
    }
}
