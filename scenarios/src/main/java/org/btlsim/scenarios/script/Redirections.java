package org.btlsim.scenarios.script;

import org.jspecify.annotations.Nullable;

/** Where a command reads and writes. A here-document's text follows its command's line, so it is filled in late. */
public final class Redirections {
    /** A here-document or a here-string. */
    @Nullable
    Word input;

    /** The file that standard output goes to. */
    @Nullable
    Word output;

    boolean appends;

    /** Whether it reads what the command before it prints. */
    boolean isPiped;
}
