package org.btlsim.simulator.mca.setup;

import org.btlsim.simulator.input.Place;
import org.jspecify.annotations.Nullable;

/** Something besides a setting that a reader noticed. */
public sealed interface Fact {
    /**
     * A line that its real reader stumbles over.
     *
     * @param name the parameter that it seems meant to set
     * @param text the value that it seems meant to give
     */
    record BrokenLine(
            Place place,
            Fault fault,
            Outcome outcome,
            @Nullable String name,
            @Nullable String text) implements Fact {
        public static BrokenLine of(Place place, Fault fault, Outcome outcome) {
            return new BrokenLine(place, fault, outcome, null, null);
        }
    }

    /** What is wrong with a line. */
    enum Fault {
        COLON_IN_NAME,
        SHELL_WORD,
        NO_EQUALS_SIGN,
        OPTION_TOO_NEW,
        SINGLE_DASH,
        BLANKS_AROUND_EQUALS_SIGN,
        EXTRA_BLANKS,
        CARRIAGE_RETURN,
        BYTE_ORDER_MARK,
        UTF_16,
        NO_FINAL_NEWLINE,
        UNREADABLE,
        UNCLOSED_QUOTE,
        NOT_A_SHELL_NAME,
        OPTION_WITHOUT_VALUE,
        DOS_SCRIPT,
        BLANK_AFTER_BACKSLASH,
        COMMENT_IN_COMMAND,
        NOT_A_UCX_SETTING,
        INDENTED_UCX_LINE
    }

    /** What comes of a broken line. */
    enum Outcome {
        HARMLESS,
        SKIPPED,
        SKIPPED_SILENTLY,
        /** Part of it takes effect. */
        APPLIED,
        FATAL
    }

    /** Text that only running the file could tell. */
    record Unresolved(Place place, String what) implements Fact {}

    /** Text that looks like a setting of that name, and that no reader accounted for. */
    record Unread(Place place, String name) implements Fact {}

    /** A setting in one arm of a template, where another arm makes other settings. */
    record TemplateArm(Place place) implements Fact {}

    /** What a file has loaded at its end, or what it builds. */
    record Loaded(LoadedSoftware software) implements Fact {}

    /** A component that {@code ompi_info} lists. */
    record Built(String framework, String component) implements Fact {}

    /** A parameter that {@code ompi_info} lists. */
    record Registered(String name) implements Fact {}

    /** A parameter of a kernel module, from modprobe.d. The kernel takes hyphens in names for underscores. */
    record ModuleOption(Place place, String module, String name, String value) implements Fact {
        public ModuleOption {
            module = module.replace('-', '_');
            name = name.replace('-', '_');
        }
    }

    /**
     * A limit on locked memory.
     *
     * @param text KiB, or a word for no limit
     * @param owner for a line of limits.conf, its domain and type such as {@code * soft}; null for {@code ulimit -l}
     */
    record Memlock(Place place, String text, @Nullable String owner) implements Fact {}
}
