package org.btlsim.simulator.striping;

import org.btlsim.simulator.release.Pml;
import org.jspecify.annotations.Nullable;

/**
 * Which engine is simulated, and how sure it is that Open MPI would choose it.
 *
 * @param rival the PML that does or would carry the job instead; empty if there is none
 * @param obstacle why no PML can carry the job
 * @param ucxAside why UCX does not, although Open MPI is built with it and may choose it
 */
public record PmlChoice(
        Pml engine,
        Outcome outcome,
        String rival,
        @Nullable Remark obstacle,
        @Nullable Remark ucxAside) {
    /** From sure that it is the engine to sure that it is not. */
    public enum Outcome {
        CERTAIN,
        /** Nothing in the scenario suggests a rival, but {@code pml} does not rule one out. */
        PROBABLE,
        /** The rival outranks the engine on this hardware, if it is built. */
        PROBABLY_RIVAL,
        RIVAL
    }

    /** False if a PML that btlsim does not model carries the job, or none does. */
    public boolean isModelled() {
        return outcome != Outcome.RIVAL;
    }

    /** Whether the engine drives the rails by BTLs, whose figures users declare. Others have transports of their own. */
    public boolean usesBtls() {
        return !engine.bypassesBtls();
    }

    public boolean isInDoubt() {
        return outcome == Outcome.PROBABLY_RIVAL;
    }

    /** The PML that the result is for. */
    public String simulated() {
        return isModelled() ? engine.component() : rival;
    }

    /** The one that Open MPI would probably choose. */
    public String likely() {
        return rival.isEmpty() ? engine.component() : rival;
    }
}
