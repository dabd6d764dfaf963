package org.btlsim.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.btlsim.cli.audit.AuditCommand;
import org.btlsim.cli.explain.ExplainCommand;
import org.btlsim.cli.fabric.FabricCommand;
import org.btlsim.cli.fit.FitCommand;
import org.btlsim.cli.importing.ImportCommand;
import org.btlsim.cli.memory.MemoryCommand;
import org.btlsim.cli.serve.ServeCommand;
import org.btlsim.cli.shell.CommandFactory;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.Shell;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.simulate.SimulateCommand;
import org.btlsim.cli.tune.TuneCommand;
import org.btlsim.scenarios.Scenarios;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The entry point, which hands over to one command. */
@Command(
        name = "btlsim",
        description = "Tells what Open MPI will do on a multi-rail network.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  btlsim simulate mx-unit-mismatch -o report.html"})
public final class Main implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            SimulateCommand.class,
            TuneCommand.class,
            AuditCommand.class,
            ImportCommand.class,
            FitCommand.class,
            FabricCommand.class,
            MemoryCommand.class,
            ExplainCommand.class,
            ServeCommand.class);

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @SuppressWarnings("UnusedVariable") // picocli reads it.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    private boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    private boolean version;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        setUpProcess();
        WarmUp warmUp = WarmUp.startFor(args);
        // Unlike System.out, a plain stream reports a full disk.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        Terminal terminal = new Terminal(System.in, out, System.err, System.getenv(), Path.of(""));
        CommandLine line = commandLine(terminal, args);
        warmUp.await();
        System.exit(Shell.execute(line, terminal, args));
    }

    static void setUpProcess() {
        Locale.setDefault(Locale.ROOT);
        System.setProperty("java.awt.headless", "true");
        // picocli would otherwise load these types, which no option has, at every start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    }

    /** Runs one command line and returns its exit status. */
    public static int run(Terminal terminal, String... args) {
        return Shell.execute(commandLine(terminal, args), terminal, args);
    }

    /** Describing a command to picocli is slow, so one that is named is the only one described. */
    private static CommandLine commandLine(Terminal terminal, String... args) {
        CommandLine root = new CommandLine(new Main(terminal), new CommandFactory(terminal));
        for (Class<?> command : COMMANDS) {
            if (args.length > 0 && command.getSimpleName().equalsIgnoreCase(args[0] + "Command")) {
                return root.addSubcommand(command);
            }
        }
        COMMANDS.forEach(root::addSubcommand);
        return root;
    }

    /** For describing the commands, not for running them. */
    static CommandLine everyCommand() {
        return commandLine(Terminal.silent(Path.of("")));
    }

    @Override
    public Integer call() {
        if (version) {
            String number = Main.class.getPackage().getImplementationVersion();
            terminal.println("btlsim " + Objects.requireNonNullElse(number, "(not packaged)"));
            return ExitStatus.DONE;
        }
        terminal.println(Shell.help(spec.commandLine()));
        terminal.println("\nBundled scenarios:");
        Map<String, String> titles = Scenarios.bundledTitles();
        int width = titles.keySet().stream().mapToInt(String::length).max().orElse(0);
        titles.forEach((name, title) -> terminal.println("  " + name + " ".repeat(width - name.length() + 2) + title));
        return ExitStatus.DONE;
    }
}
