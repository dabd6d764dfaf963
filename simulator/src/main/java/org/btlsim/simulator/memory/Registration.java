package org.btlsim.simulator.memory;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.MemoryTrait;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;

/** How much one driver can register on a host, what to do about it, and what Open MPI makes of it. */
public record Registration(DriverSetup setup, DriverAdvice advice, AssumedLimit assumed, Configuration settings) {
    private static final String ABORT = "btl_openib_abort_not_enough_reg_mem";

    public static Registration of(DriverSetup setup, Configuration settings) {
        return new Registration(setup, DriverAdvice.on(setup), AssumedLimit.of(setup, settings), settings);
    }

    /** What openib lets each process register on a device: 7/8 of its estimate, shared out. Empty if uncapped. */
    public Optional<Size> capPerProcess(int processes) {
        Size limit = assumed.limit();
        if (limit == null || (assumed.warns() && settings.release().has(MemoryTrait.WARNING_LIFTS_CAP))) {
            return Optional.empty();
        }
        return Optional.of(Size.ofBytes(limit.bytes() / 8 * 7 / processes));
    }

    /** One sentence: whether this release prints its warning, and why. */
    public String openMpiSays() {
        Size limit = assumed.limit();
        String opening = "Open MPI " + settings.release() + " " + assumed.how();
        if (limit == null) {
            return opening + ".";
        }
        String outcome = !assumed.warns()
                ? "does not warn"
                : settings.isTrue(ABORT) ? "warns and, as " + ABORT + " is set, refuses to use the adapter" : "warns";
        return opening + " (" + limit.toRoundedString() + "), so it " + outcome + ".";
    }

    public List<Finding> findings() {
        if (setup.fallsShort()) {
            return List.of(lowLimit(setup).adding(" " + openMpiSays()));
        }
        if (setup.driver() == Driver.MLX4_OFED1 && setup.limit().isEmpty()) {
            return List.of(Finding.note(
                            RuleId.LOW_REGISTRATION_LIMIT,
                            "Unless log_num_mtt is set, " + setup.driver().description()
                                    + " may register as little as 2 GiB. " + openMpiSays())
                    .withAdvice(fixOf(advice)));
        }
        return assumed.warns() ? List.of(falseWarning()) : List.of();
    }

    /** The finding for a setup that {@linkplain DriverSetup#fallsShort falls short}. */
    static Finding lowLimit(DriverSetup setup) {
        String message =
                "Each adapter can register " + setup.limit().orElseThrow().toRoundedString() + ", less than twice the "
                        + setup.table().ram().toRoundedString() + " of RAM; a job that needs more fails or hangs.";
        return Finding.warning(RuleId.LOW_REGISTRATION_LIMIT, message).withAdvice(fixOf(DriverAdvice.on(setup)));
    }

    private static String fixOf(DriverAdvice advice) {
        String line = advice.modprobeLine();
        return line == null
                ? "no parameter helps; a newer driver or an mlx5 adapter does"
                : "put this in /etc/modprobe.d and reload the driver: " + line;
    }

    private Finding falseWarning() {
        Severity severity = settings.isTrue(ABORT) ? Severity.ERROR : Severity.WARNING;
        String fix = settings.release().has(MemoryTrait.TRUSTS_DRIVER)
                ? "leave " + AssumedLimit.TRUST + " on, as it is by default"
                : "use Open MPI 1.8.4 or later; the driver needs no change";
        String message = openMpiSays() + " In truth the driver covers twice the RAM.";
        return Finding.of(severity, RuleId.FALSE_REGISTRATION_WARNING, message).withAdvice(fix);
    }
}
