package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.LaunchLine;
import org.jspecify.annotations.Nullable;

/** Works out what one simple command does: to the variables, to a file, or by launching a program. */
record CommandFollower(ScriptFollower script, SettingsLedger ledger, WrittenFiles files, FileReading reading) {
    /** The paths that leave the command, which are several only after a function or {@code eval}. */
    List<ShellState> follow(Step.Command command, ShellState shell) {
        LocatedText piped = shell.printed;
        shell.printed = null;
        WordExpansion expansion = script.expansion(shell);
        Builtins builtins = new Builtins(shell, expansion, ledger, reading);
        List<Word> words = command.words();
        int start = (int) words.stream()
                .takeWhile(word -> word.asAssignment().isPresent())
                .count();
        List<Word> rest = words.subList(start, words.size());
        if (builtins.declares(words, rest)) {
            return List.of(shell);
        }
        List<LocatedText> all = expansion.fields(rest);
        String name = all.isEmpty() ? "" : all.get(0).toString();
        List<LocatedText> arguments = all.subList(Math.min(1, all.size()), all.size());
        if (all.isEmpty() || builtins.handles(name, arguments)) {
            return List.of(shell);
        } else if (name.equals("exit") || name.equals("return")) {
            script.leave(shell, name.equals("return"));
            return List.of(shell);
        }
        List<Variable> prefix = builtins.variables(words.subList(0, start));
        ShellState own = with(prefix, shell);
        if (script.defines(name) || name.equals("eval")) {
            List<ShellState> ends = script.defines(name)
                    ? script.call(name, arguments, own)
                    : script.interpret(LocatedText.spaced(arguments), own);
            return prefix.isEmpty() ? ends : List.of(shell);
        }
        Redirections streams = command.redirections();
        LocatedText input = streams.input == null
                ? streams.isPiped ? piped : null
                : expansion.values(streams.input).get(0);
        CommandLine line = new CommandLine(all);
        shell.software = SoftwareCommands.after(line.texts(), shell.software);
        if (name.equals("source") || name.equals(".")) {
            shell.lastSourced = line.line();
        }
        line.download().ifPresent(reading::builds);
        if (line.onlyTalks()) {
            LocatedText printed = line.printed(input);
            shell.printed = printed;
            line.teeFiles().forEach(file -> files.write(file, line.texts().contains("-a"), printed, script.branch()));
            if (streams.output != null) {
                files.write(expansion.values(streams.output).get(0), streams.appends, printed, script.branch());
            }
        } else {
            run(line, input, own, prefix);
        }
        return List.of(shell);
    }

    private void run(CommandLine line, @Nullable LocatedText input, ShellState shell, List<Variable> prefix) {
        List<Variable> wrapped = line.variables();
        if (line.isRemote()) {
            ledger.expose(shell, line.line());
        }
        ShellState child =
                with(wrapped, line.isRemote() ? new ShellState() : shell).copy();
        line.unset().forEach(child::unset);
        line.environmentFile().ifPresent(file -> reading.unresolved(line.line(), "What " + file + " sets"));
        line.allocation().ifPresent(nodes -> child.allocation = nodes);
        Optional<LocatedText> commands = line.script(input);
        boolean isMeantForMpi = Stream.concat(prefix.stream(), wrapped.stream())
                .anyMatch(variable -> variable.owner() != Namespace.OTHER);
        if (commands.isPresent()) {
            script.interpret(commands.get(), child);
        } else if (line.launches()
                && (script.hasEntryPoint() || !line.texts().get(0).startsWith("-"))) {
            new LaunchReader(child, ledger, reading).read(line.fromLauncher());
        } else if (isMeantForMpi) {
            ledger.launch(child, line.line(), List.of(), LaunchLine.NONE, Optional.empty());
        } else if (!script.isImage()) {
            // A job's other commands may launch something unseen; those that build an image hardly do.
            ledger.expose(child, line.line());
        }
    }

    private ShellState with(List<Variable> variables, ShellState shell) {
        ShellState child = variables.isEmpty() ? shell : shell.copy();
        for (Variable variable : variables) {
            shell.find(variable.name().toString()).ifPresent(ledger::read);
            ledger.assign(child, variable);
        }
        return child;
    }
}
