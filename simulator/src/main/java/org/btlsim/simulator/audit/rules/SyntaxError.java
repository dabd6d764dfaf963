package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.Release;

/** Reports a line that Open MPI, mpirun or the shell cannot read. */
record SyntaxError(@Override RuleId id) implements SettingsRule {
    /** The faults that writing the same setting in the right form cures. */
    private static final Set<Fact.Fault> REWRITTEN = Set.of(
            Fact.Fault.SINGLE_DASH,
            Fact.Fault.EXTRA_BLANKS,
            Fact.Fault.OPTION_WITHOUT_VALUE,
            Fact.Fault.SHELL_WORD,
            Fact.Fault.NO_EQUALS_SIGN,
            Fact.Fault.OPTION_TOO_NEW,
            Fact.Fault.BLANKS_AROUND_EQUALS_SIGN);

    @Override
    public Stream<Finding> check(Setup setup) {
        return setup.facts(Fact.BrokenLine.class).map(line -> report(line, setup));
    }

    private Finding report(Fact.BrokenLine line, Setup setup) {
        String message = causeOf(line.fault(), setup.release()) + " " + effectOf(line);
        Finding finding = switch (line.outcome()) {
            case HARMLESS -> Finding.note(id(), message);
            case FATAL -> Finding.willNotStart(id(), message);
            case APPLIED -> Finding.warning(id(), message);
            case SKIPPED, SKIPPED_SILENTLY -> Finding.silentlyWrong(id(), message);
        };
        return finding.withParameter(line.name())
                .at(line.place())
                .withFix(editOf(line, setup.lineAt(line.place())).orElse(new Fix.Advice(fixOf(line))));
    }

    /** For a line whose name and value are plain to see. Its text is replaced only if it holds nothing else. */
    private static Optional<Fix> editOf(Fact.BrokenLine line, String written) {
        if (line.name() == null || line.text() == null || !REWRITTEN.contains(line.fault())) {
            return Optional.empty();
        }
        String value = line.text().replaceAll("[\"']", "");
        String setting = Pattern.quote(line.name()) + "[\\s=:]++[\"']?" + Pattern.quote(value) + "[\"']?";
        Matcher faulty = Pattern.compile(
                        line.fault() == Fact.Fault.OPTION_WITHOUT_VALUE
                                ? "(--?mca\\s++" + setting + ")(?!\\S)"
                                : "^(\\s*+(?:export|set|setenv|--?mca)?\\s*+(?:OMPI_MCA_)?" + setting + ")\\s*+$")
                .matcher(written);
        List<Fix.Replacement> replacements = value.matches("[\\w.,:/^-]++") && faulty.find()
                ? List.of(new Fix.Replacement(Span.onLine(line.place(), faulty.start(1), faulty.end(1)), fixOf(line)))
                : List.of();
        return Optional.of(
                new Fix.Edit(Map.of(Namespace.MCA.nameOf(line.name()), value), true, replacements, fixOf(line)));
    }

    private static String causeOf(Fact.Fault fault, Release release) {
        return switch (fault) {
            case COLON_IN_NAME -> "In a file, a name cannot have a colon.";
            case SHELL_WORD -> "A parameter file is not a shell script: a line is just name=value.";
            case NO_EQUALS_SIGN -> "This line has no = after its name.";
            case OPTION_TOO_NEW -> "Open MPI " + release + " does not take --mca in a file.";
            case SINGLE_DASH -> "In Open MPI " + release + " a tune file needs --mca with two dashes.";
            case BLANKS_AROUND_EQUALS_SIGN -> "In Open MPI " + release + " a tune file may have no blanks around =.";
            case EXTRA_BLANKS ->
                "In Open MPI " + release + " the words of a tune file need single blanks, and no indent.";
            case CARRIAGE_RETURN ->
                "The file has Windows line ends (CRLF), and Open MPI does not skip the carriage return.";
            case BYTE_ORDER_MARK -> "The file starts with a byte-order mark, which Open MPI does not skip.";
            case UTF_16 -> "The file is saved as UTF-16, and Open MPI reads bytes.";
            case NO_FINAL_NEWLINE -> "The last line has no newline.";
            case UNREADABLE -> "This is neither a setting nor a comment.";
            case UNCLOSED_QUOTE -> "A quote or bracket that opens here is never closed.";
            case NOT_A_SHELL_NAME -> "A shell variable's name can have only letters, digits and underscores.";
            case OPTION_WITHOUT_VALUE -> "--mca takes a name and a value, as two words.";
            case DOS_SCRIPT -> "This script has Windows line ends (CRLF).";
            case BLANK_AFTER_BACKSLASH -> "A blank follows the backslash, so the command ends here.";
            case COMMENT_IN_COMMAND -> "A comment ends the command, even if a backslash follows it.";
            case NOT_A_UCX_SETTING -> "In ucx.conf a setting is just UCX_NAME=value, in UTF-8.";
            case INDENTED_UCX_LINE -> "This line of ucx.conf is indented.";
        };
    }

    private static String effectOf(Fact.BrokenLine line) {
        return switch (line.fault()) {
            case UNCLOSED_QUOTE -> "The shell stops at this line.";
            case NOT_A_SHELL_NAME -> "The shell refuses the export.";
            case BLANK_AFTER_BACKSLASH, COMMENT_IN_COMMAND ->
                "The launcher gets no program, and the next line runs by itself.";
            case NOT_A_UCX_SETTING -> "UCX ignores this line.";
            case INDENTED_UCX_LINE -> "UCX takes the whole line for the value of the name above it.";
            case DOS_SCRIPT -> "It is judged as if it had none, but sbatch refuses it and a shell misreads it.";
            case BYTE_ORDER_MARK ->
                line.outcome() == Fact.Outcome.APPLIED ? effectOf(Fact.Outcome.HARMLESS) : effectOf(line.outcome());
            default -> effectOf(line.outcome());
        };
    }

    private static String effectOf(Fact.Outcome outcome) {
        return switch (outcome) {
            case HARMLESS -> "Every process prints a parser error, but no setting is lost.";
            case SKIPPED -> "Open MPI prints a parser error, skips the setting and runs on.";
            case SKIPPED_SILENTLY -> "mpirun silently skips the rest of the line.";
            case APPLIED ->
                "Open MPI misreads it: it can take a comment for a setting, or lose a value's last character.";
            case FATAL -> "mpirun refuses to start.";
        };
    }

    private static String fixOf(Fact.BrokenLine line) {
        return switch (line.fault()) {
            case CARRIAGE_RETURN, DOS_SCRIPT -> "save the file with LF line ends";
            case BYTE_ORDER_MARK, UTF_16 -> "save the file as UTF-8 without a byte-order mark";
            case NO_FINAL_NEWLINE -> "end the file with a newline";
            case UNCLOSED_QUOTE -> "close it";
            case NOT_A_UCX_SETTING -> "write UCX_NAME=value, or start the line with #";
            case BLANK_AFTER_BACKSLASH -> "end the line with the backslash";
            case COMMENT_IN_COMMAND -> "move the comment above the command";
            case INDENTED_UCX_LINE -> "remove the indent";
            case UNREADABLE -> "write name=value, or start the line with #";
            case COLON_IN_NAME, NOT_A_SHELL_NAME -> "give it to mpirun: " + rewritten(line, Syntax.LAUNCH_OPTION);
            case SINGLE_DASH, EXTRA_BLANKS, OPTION_WITHOUT_VALUE -> rewritten(line, Syntax.FILE_OPTION);
            case SHELL_WORD, NO_EQUALS_SIGN, OPTION_TOO_NEW, BLANKS_AROUND_EQUALS_SIGN ->
                rewritten(line, Syntax.FILE_LINE);
        };
    }

    private static String rewritten(Fact.BrokenLine line, Syntax syntax) {
        String text = Objects.requireNonNullElse(line.text(), "VALUE");
        return syntax.write(
                Namespace.MCA.nameOf(Objects.requireNonNullElse(line.name(), "NAME")), text.replaceAll("[\"']", ""));
    }
}
