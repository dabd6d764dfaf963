package org.btlsim.cli.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Tells a terminal how far a long run has come, in steps of a tenth. A short run says nothing, and a pipe hears nothing. */
public final class Progress implements DoubleConsumer {
    private static final long QUIET_NANOS = 1_500_000_000;
    private static final int STEP_PERCENT = 10;

    private final String done;
    private final Consumer<String> lines;
    private final BooleanSupplier isWatched;
    private long quietUntil;
    private int nextPercent;

    Progress(String done, Consumer<String> lines, BooleanSupplier isWatched, long startNanos) {
        this.done = done;
        this.lines = lines;
        this.isWatched = isWatched;
        this.quietUntil = startNanos + QUIET_NANOS;
    }

    /** The words follow the percentage, as in "of the jobs are judged". */
    public static Progress on(Terminal terminal, String done) {
        return new Progress(done, terminal::note, Progress::errorsGoToTerminal, System.nanoTime());
    }

    @Override
    public void accept(double fraction) {
        report(fraction, System.nanoTime());
    }

    synchronized void report(double fraction, long nanos) {
        int percent = (int) (100 * fraction);
        if (nanos - quietUntil >= 0 && percent >= nextPercent && percent < 100) {
            quietUntil = nanos + QUIET_NANOS;
            nextPercent = (percent / STEP_PERCENT + 1) * STEP_PERCENT;
            if (isWatched.getAsBoolean()) {
                lines.accept("btlsim: " + percent + "% " + done);
            }
        }
    }

    /** Java asks only about standard input and output together, but Linux tells of standard error itself. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is newer than Java 17.
    private static boolean errorsGoToTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }
}
