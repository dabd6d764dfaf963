package org.btlsim.cli.shell;

/** The statuses that scripts rely on. */
public final class ExitStatus {
    /** Done, whatever was found. */
    public static final int DONE = 0;

    /** An audit found a warning or an error, or the job cannot start or has no path. */
    public static final int FAULT_FOUND = 1;

    /** Bad input or usage, or output that cannot be written. */
    public static final int BAD_INPUT = 2;

    /** A fault in btlsim itself: EX_SOFTWARE of sysexits.h. */
    public static final int INTERNAL_ERROR = 70;

    private ExitStatus() {}
}
