package org.btlsim.cli.shell;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Set;
import org.btlsim.reports.text.Prose;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses and runs a command line, and turns every failure into one message and a status. */
public final class Shell {
    /** picocli would break a line inside {@code tcp:25Gb/s} or {@code .svg}, so it gets room and the wrapping is ours. */
    private static final int UNWRAPPED_WIDTH = 1000;

    private Shell() {}

    public static int execute(CommandLine root, Terminal terminal, String... args) {
        // An option may have one of the model's types. A refusal then names its flag.
        root.registerConverter(Release.class, Release::parse)
                .registerConverter(UcxVersion.class, UcxVersion::parse)
                .registerConverter(Size.class, Size::parse)
                .registerConverter(Link.class, Link::parse)
                .registerConverter(Driver.class, Driver::parse)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF));
        try {
            return run(root.parseArgs(args), terminal);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return fail(e, terminal);
        }
    }

    private static int run(ParseResult parsed, Terminal terminal) {
        for (CommandLine command : parsed.asCommandLineList()) {
            if (command.isUsageHelpRequested()) {
                terminal.println(help(command));
                return ExitStatus.DONE;
            }
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** Options are shown once, and as users type them: {@code -o FILE}, not {@code -o=FILE}. */
    public static String help(CommandLine command) {
        command.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(UNWRAPPED_WIDTH)
                .longOptionsMaxWidth(26);
        return command.setSeparator(" ")
                .getUsageMessage()
                .lines()
                .map(Shell::wrapped)
                .collect(joining())
                .stripTrailing();
    }

    /** A description stands after the line's last gap, and continues below itself. */
    private static String wrapped(String line) {
        int gap = line.lastIndexOf("  ");
        int start = gap < 0 ? 0 : gap + 2;
        return Prose.paragraph(line.substring(0, start), " ".repeat(start + 2), line.substring(start));
    }

    private static int fail(Throwable failure, Terminal terminal) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof BadInputException bad) {
                terminal.error(String.valueOf(withFlag(bad, failure).getMessage()));
                return ExitStatus.BAD_INPUT;
            }
            if (cause instanceof OutOfMemoryError) {
                terminal.error("the input needs more memory than Java has; allow more, like JAVA_TOOL_OPTIONS=-Xmx4g");
                return ExitStatus.BAD_INPUT;
            }
        }
        if (failure instanceof ParameterException usage) {
            terminal.error(describe(usage));
            return ExitStatus.BAD_INPUT;
        }
        Throwable fault =
                failure instanceof ExecutionException && failure.getCause() != null ? failure.getCause() : failure;
        terminal.fault(fault);
        return ExitStatus.INTERNAL_ERROR;
    }

    /** A converter's refusal is placed at its flag. */
    private static BadInputException withFlag(BadInputException bad, Throwable failure) {
        return failure instanceof ParameterException usage
                        && usage.getArgSpec() instanceof CommandLine.Model.OptionSpec option
                ? bad.at(Place.of(option.longestName()))
                : bad;
    }

    private static String describe(ParameterException usage) {
        CommandLine command = usage.getCommandLine();
        String remedy = "see " + command.getCommandSpec().qualifiedName() + " --help";
        if (usage instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            boolean isOption = word.length() > 1 && word.startsWith("-");
            Set<String> known = isOption
                    ? command.getCommandSpec().optionsMap().keySet()
                    : command.getSubcommands().keySet();
            String kind = isOption ? "unknown option " : known.isEmpty() ? "unexpected argument " : "unknown command ";
            return kind + Spelling.quote(word) + "; " + Spelling.didYouMean(word, known, remedy);
        }
        String problem = String.valueOf(usage.getMessage()).replaceFirst("^Error: ", "");
        return problem.substring(0, 1).toLowerCase(Locale.ROOT) + problem.substring(1) + "; " + remedy;
    }
}
