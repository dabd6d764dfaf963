package org.btlsim.scenarios.script;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Syntax;
import org.jspecify.annotations.Nullable;

/** Follows the steps of a script along each of its branches, and runs nothing. */
final class ScriptFollower {
    /** The variable that holds a function's arguments. */
    static final String ARGUMENTS = "@";

    private static final int MOST_PATHS = 16;

    private final Syntax syntax;
    private final FileReading reading;
    private final SettingsLedger ledger;
    private final Map<String, Step> functions = new LinkedHashMap<>();
    private final Set<String> called = new HashSet<>();
    private final Set<String> running = new HashSet<>();
    private int openChoices;

    ScriptFollower(Syntax syntax, FileReading reading) {
        this.syntax = syntax;
        this.reading = reading;
        this.ledger = new SettingsLedger(reading);
    }

    Script follow(Step script) {
        List<ShellState> ends = follow(script, List.of(new ShellState()));
        for (String name : List.copyOf(functions.keySet())) {
            // It may be called in a way that cannot be seen, such as by a trap or another file.
            if (!called.contains(name) && !name.equals("usage")) {
                call(name, null, ends.get(0).copy(reading));
            }
        }
        return ledger.close(ends, syntax == Syntax.DOCKERFILE);
    }

    private List<ShellState> follow(Step step, List<ShellState> paths) {
        reading.spend(paths.size());
        if (step instanceof Step.Sequence sequence) {
            List<ShellState> reached = paths;
            for (Step next : sequence.steps()) {
                List<ShellState> before = reached;
                reached = reading.nested(() -> follow(next, before));
            }
            return reached;
        }
        if (step instanceof Step.Choice choice) {
            return choose(choice, paths);
        }
        // The first path goes last, so that it is the one whose launch gives the final values.
        Deque<ShellState> reached = new ArrayDeque<>();
        for (int i = paths.size() - 1; i >= 0; i--) {
            ShellState shell = paths.get(i);
            List<ShellState> ends = shell.hasExited() ? List.of(shell) : follow(step, shell);
            for (int j = ends.size() - 1; j >= 0; j--) {
                reached.addFirst(ends.get(j));
            }
        }
        return reached.size() > paths.size() ? merged(List.copyOf(reached)) : List.copyOf(reached);
    }

    private List<ShellState> follow(Step step, ShellState shell) {
        if (step instanceof Step.Command command) {
            return command(command.words(), shell);
        } else if (step instanceof Step.Assign assign) {
            boolean exports = assign.exports() || shell.exports(assign.name().toString());
            ledger.assign(shell, new Variable(assign.name(), expansion(shell).values(assign.value()), exports, syntax));
        } else if (step instanceof Step.Unset unset) {
            shell.unset(unset.name());
        } else if (step instanceof Step.Subshell subshell) {
            follow(subshell.body(), List.of(shell.copy(reading)));
        } else if (step instanceof Step.Image image) {
            int launches = ledger.launchCount();
            follow(image.body(), List.of(shell));
            ledger.closeImage(shell, launches);
        } else if (step instanceof Step.Definition definition) {
            functions.put(definition.name(), definition.body());
        }
        return List.of(shell);
    }

    private List<ShellState> choose(Step.Choice choice, List<ShellState> paths) {
        List<ShellState> reached = new ArrayList<>();
        openChoices++;
        for (Step branch : choice.branches()) {
            List<ShellState> copies = paths.stream()
                    .filter(shell -> !shell.hasExited())
                    .map(shell -> shell.copy(reading))
                    .toList();
            reached.addAll(reading.nested(() -> follow(branch, copies)));
        }
        openChoices--;
        reached.removeIf(ShellState::hasExited);
        return reached.isEmpty() ? paths : merged(reached);
    }

    private List<ShellState> merged(List<ShellState> paths) {
        List<ShellState> distinct = mergedBy(paths, variable -> true);
        List<ShellState> fewer = distinct.size() > MOST_PATHS ? mergedBy(distinct, Variable::bearsOnLaunch) : distinct;
        if (fewer.size() > MOST_PATHS) {
            reading.notice(new Fact.Unresolved(reading.place(0), "Each path past the first " + MOST_PATHS));
        }
        return fewer.subList(0, Math.min(fewer.size(), MOST_PATHS));
    }

    private static List<ShellState> mergedBy(List<ShellState> paths, Predicate<Variable> mustAgree) {
        Map<ShellState.Summary, ShellState> kept = new LinkedHashMap<>();
        for (ShellState shell : paths) {
            ShellState like = kept.putIfAbsent(shell.summary(mustAgree), shell);
            if (like != null) {
                like.absorb(shell);
            }
        }
        return List.copyOf(kept.values());
    }

    private List<ShellState> command(List<Word> words, ShellState shell) {
        WordExpansion expansion = expansion(shell);
        Builtins builtins = new Builtins(shell, expansion, ledger, reading);
        int start = (int) words.stream()
                .takeWhile(word -> word.asAssignment().isPresent())
                .count();
        List<Word> rest = words.subList(start, words.size());
        if (builtins.declares(words, rest)) {
            return List.of(shell);
        }
        List<LocatedText> arguments = expansion.fields(rest);
        String name = arguments.isEmpty() ? "" : arguments.get(0).toString();
        if (arguments.isEmpty() || builtins.handles(name, arguments.subList(1, arguments.size()))) {
            return List.of(shell);
        }
        if (name.equals("exit") && openChoices > 0) {
            shell.exit();
            return List.of(shell);
        }
        List<Variable> prefix = builtins.variables(words.subList(0, start));
        List<ShellState> ends = run(name, arguments, prefix.isEmpty() ? shell : with(prefix, shell), prefix);
        return prefix.isEmpty() ? ends : List.of(shell);
    }

    private List<ShellState> run(String name, List<LocatedText> arguments, ShellState shell, List<Variable> prefix) {
        List<LocatedText> rest = arguments.subList(1, arguments.size());
        if (functions.containsKey(name) && !running.contains(name)) {
            return call(name, rest, shell);
        }
        if (name.equals("eval")) {
            return interpret(LocatedText.spaced(rest), shell);
        }
        CommandLine line = new CommandLine(arguments);
        if (line.onlyTalks()) {
            line.parameterFile().ifPresent(file -> ledger.write(file, line.echoed()));
            return List.of(shell);
        }
        List<Variable> wrapped = line.variables();
        ShellState child = wrapped.isEmpty() && line.unset().isEmpty() ? shell : with(wrapped, shell);
        line.unset().forEach(child::unset);
        boolean isMeantForMpi = Stream.concat(prefix.stream(), wrapped.stream()).anyMatch(Variable::bearsOnLaunch);
        if (line.script().isPresent() && !line.launchesFirst()) {
            interpret(line.script().get(), child.copy(reading));
        } else if (line.launches() || isMeantForMpi) {
            new LaunchReader(child, ledger, reading).read(line.fromLauncher());
        } else if (syntax != Syntax.DOCKERFILE) {
            // A job's other commands may launch something unseen; those that build an image hardly do.
            ledger.expose(child);
        }
        return List.of(shell);
    }

    private ShellState with(List<Variable> variables, ShellState shell) {
        ShellState child = shell.copy(reading);
        for (Variable variable : variables) {
            shell.find(variable.name().toString()).ifPresent(ledger::read);
            ledger.assign(child, variable);
        }
        return child;
    }

    private List<ShellState> call(String name, @Nullable List<LocatedText> arguments, ShellState shell) {
        Optional<Variable> outer = shell.find(ARGUMENTS);
        if (arguments != null) {
            shell.put(new Variable(LocatedText.implied(ARGUMENTS, 1), arguments, false, syntax));
        }
        called.add(name);
        running.add(name);
        List<ShellState> ends = reading.nested(() -> follow(requireNonNull(functions.get(name)), List.of(shell)));
        running.remove(name);
        ends.forEach(end -> outer.ifPresentOrElse(end::put, () -> end.unset(ARGUMENTS)));
        return ends;
    }

    private List<ShellState> interpret(LocatedText commands, ShellState shell) {
        reading.spend(commands.length());
        return reading.nested(() -> follow(ShellParser.parse(commands, reading), List.of(shell)));
    }

    private WordExpansion expansion(ShellState shell) {
        return new WordExpansion(shell, ledger, reading, commands -> {
            if (CommandLine.mayLaunch(commands.toString())) {
                interpret(commands, shell.copy(reading));
            }
        });
    }
}
