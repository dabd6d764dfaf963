package org.btlsim.simulator.memory;

import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Judges what an audit has read about pinned memory. Every finding has a place and a fix. */
public final class MemoryRules {
    /** Without the RAM to compare with, a limit this high may well be deliberate. */
    private static final Size AMPLE_MEMLOCK = Size.ofGiB(16);

    private MemoryRules() {}

    /**
     * Finds a low limit on locked memory.
     *
     * @param kibibytes as limits.conf and {@code ulimit -l} have it; {@code unlimited} and other words pass
     */
    public static Optional<Finding> memlock(String kibibytes, Place place, HostMemory host) {
        // Sixteen digits or more are past any RAM.
        if (!kibibytes.matches("\\d{1,15}")) {
            return Optional.empty();
        }
        return lowMemlock(Size.ofKiB(Long.parseLong(kibibytes)), host.ram()).map(finding -> finding.at(place));
    }

    static Optional<Finding> lowMemlock(Size limit, @Nullable Size ram) {
        if (ram != null && limit.compareTo(ram) >= 0) {
            return Optional.empty();
        }
        Severity severity = ram == null && limit.compareTo(AMPLE_MEMLOCK) >= 0 ? Severity.NOTE : Severity.WARNING;
        String message = "A process may lock only " + limit.toRoundedString()
                + (ram == null ? "" : " of the " + ram.toRoundedString() + " of RAM")
                + " (memlock counts KiB). RDMA rails pin their buffers and every large message, and fail at that limit.";
        String fix = "make it unlimited, soft and hard, also for the scheduler's daemon, from which ranks inherit it";
        return Optional.of(Finding.of(severity, RuleId.LOW_MEMLOCK, message)
                .withParameter("memlock")
                .withAdvice(fix));
    }

    /** The finding for an environment variable of the VIADEV design. */
    public static Finding viadevVariable(String name, Place place) {
        String message = name + " belongs to MVAPICH 1 and its relatives. Open MPI ignores it.";
        return Finding.silentlyWrong(RuleId.VIADEV_IGNORED, message)
                .withParameter(name)
                .at(place)
                .withAdvice("remove it" + counterpartOf(name));
    }

    private static String counterpartOf(String name) {
        return switch (name) {
            case "VIADEV_RQ_DEPTH", "VIADEV_SQ_DEPTH", "VIADEV_PREPOST_DEPTH", "VIADEV_USE_SRQ" ->
                "; openib's queues are sized by " + ReceiveQueues.PARAMETER;
            case "VIADEV_NUM_RDMA_BUFFER", "VIADEV_NUM_RDMA_BUFFERS" ->
                "; openib's nearest setting is btl_openib_eager_rdma_num";
            case "VIADEV_RENDEZVOUS_THRESHOLD" -> "; openib's nearest setting is btl_openib_eager_limit";
            default -> "";
        };
    }
}
