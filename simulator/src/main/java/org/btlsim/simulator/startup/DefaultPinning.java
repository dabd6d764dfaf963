package org.btlsim.simulator.startup;

import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.text.Printable;

/** What keeps a BTL from turning {@code mpi_leave_pinned} on by itself, in the releases where -1 counts as off. */
public final class DefaultPinning {
    public static final String PINNED = "mpi_leave_pinned";
    public static final String PIPELINE = "mpi_leave_pinned_pipeline";

    private DefaultPinning() {}

    /** Whether the choice is left to the BTLs. */
    public static boolean applies(Configuration settings) {
        return !settings.release().has(StripingTrait.PINNED_UNLESS_ZERO)
                && settings.number(PINNED).orElse(-1) == -1;
    }

    /** The setting that holds back a BTL that would pin. */
    public static Optional<Setting> blocker(BtlKind.Pinning pinning, Configuration settings) {
        boolean defers = pinning == BtlKind.Pinning.UNLESS_PIPELINED
                && (settings.isTrue(PIPELINE) || settings.release().has(StripingTrait.PINNED_FROM_ONE_UP));
        return stopsHooks(settings).or(() -> settings.winner(PIPELINE).filter(setting -> defers));
    }

    /** The setting that switches off the memory hooks ({@code opal/mca/memory/linux/hooks.c}). */
    public static Optional<Setting> stopsHooks(Configuration settings) {
        if (!settings.release().has(StripingTrait.HOOKS_READ_ENVIRONMENT)) {
            return Optional.empty();
        }
        String disable = settings.release().has(StripingTrait.HOOKS_ARE_PTMALLOC2)
                ? "memory_ptmalloc2_disable"
                : "memory_linux_disable";
        boolean wanted = variable(PINNED, settings)
                .filter(setting -> !setting.text().matches("0|-1"))
                .isPresent();
        return variable(disable, settings)
                .filter(setting -> !setting.text().equals("0"))
                .or(() -> variable(PIPELINE, settings)
                        .filter(setting -> !wanted && setting.text().equals("0")));
    }

    /** A clause on what a blocker does; empty for the pipeline parameter turned on, which means just that. */
    public static Optional<String> surprise(Setting blocker, Configuration settings) {
        if (stopsHooks(settings).filter(blocker::equals).isPresent()) {
            return Optional.of(blocker.name() + " = " + Printable.line(blocker.text())
                    + " in the environment switches off the memory hooks");
        }
        return settings.isTrue(PIPELINE)
                ? Optional.empty()
                : Optional.of("openib defers to " + PIPELINE + " once it is written, even as 0");
    }

    /** What a finding says of such a surprise. */
    public static String describe(String surprise) {
        return "Buffers are no longer left pinned: " + surprise
                + ". Each large message is then registered anew, in a pipeline, at a cost that btlsim does not time.";
    }

    /** The settings that undo a blocker. */
    public static Map<String, String> cure(Setting blocker) {
        return blocker.name().equals(PIPELINE) ? Map.of(PINNED, "1") : Map.of(blocker.name(), "0");
    }

    /**
     * A scenario does not say how its own settings reach the job. They count as variables in the releases that were
     * recorded so, and as a file in the later ones.
     */
    private static Optional<Setting> variable(String name, Configuration settings) {
        return settings.winner(name).filter(setting -> switch (setting.layer()) {
            case ENVIRONMENT, LAUNCH_OPTION, LAUNCH_EXPORT, COMMAND_LINE -> true;
            case SCENARIO, HOST -> settings.release().has(StripingTrait.PINNED_FROM_ONE_UP);
            case SITE_FILE, USER_FILE, TUNE_FILE, OVERRIDE_FILE -> false;
        });
    }
}
