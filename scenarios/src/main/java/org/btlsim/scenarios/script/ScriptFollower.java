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
    private final Trail trail;
    private final Ledger ledger;
    private final Map<String, Step> functions = new LinkedHashMap<>();
    private final Set<String> called = new HashSet<>();
    private final Set<String> running = new HashSet<>();
    private int openChoices;

    ScriptFollower(Syntax syntax, Trail trail) {
        this.syntax = syntax;
        this.trail = trail;
        this.ledger = new Ledger(trail);
    }

    Script follow(Step script) {
        List<Shell> ends = follow(script, List.of(new Shell()));
        for (String name : List.copyOf(functions.keySet())) {
            // It may be called in a way that cannot be seen, such as by a trap or another file.
            if (!called.contains(name) && !name.equals("usage")) {
                call(name, null, ends.get(0).copy(trail));
            }
        }
        return ledger.close(ends, syntax == Syntax.DOCKERFILE);
    }

    private List<Shell> follow(Step step, List<Shell> paths) {
        trail.spend(paths.size());
        if (step instanceof Step.Sequence sequence) {
            List<Shell> reached = paths;
            for (Step next : sequence.steps()) {
                List<Shell> before = reached;
                reached = trail.nested(() -> follow(next, before));
            }
            return reached;
        }
        if (step instanceof Step.Choice choice) {
            return choose(choice, paths);
        }
        // The first path goes last, so that it is the one whose launch gives the final values.
        Deque<Shell> reached = new ArrayDeque<>();
        for (int i = paths.size() - 1; i >= 0; i--) {
            Shell shell = paths.get(i);
            List<Shell> ends = shell.hasExited() ? List.of(shell) : follow(step, shell);
            for (int j = ends.size() - 1; j >= 0; j--) {
                reached.addFirst(ends.get(j));
            }
        }
        return reached.size() > paths.size() ? merged(List.copyOf(reached)) : List.copyOf(reached);
    }

    private List<Shell> follow(Step step, Shell shell) {
        if (step instanceof Step.Command command) {
            return command(command.words(), shell);
        } else if (step instanceof Step.Assign assign) {
            boolean exports = assign.exports() || shell.exports(assign.name().toString());
            ledger.assign(shell, new Variable(assign.name(), expansion(shell).values(assign.value()), exports, syntax));
        } else if (step instanceof Step.Unset unset) {
            shell.unset(unset.name());
        } else if (step instanceof Step.Subshell subshell) {
            follow(subshell.body(), List.of(shell.copy(trail)));
        } else if (step instanceof Step.Image image) {
            int launches = ledger.launchCount();
            follow(image.body(), List.of(shell));
            ledger.closeImage(shell, launches);
        } else if (step instanceof Step.Definition definition) {
            functions.put(definition.name(), definition.body());
        }
        return List.of(shell);
    }

    private List<Shell> choose(Step.Choice choice, List<Shell> paths) {
        List<Shell> reached = new ArrayList<>();
        openChoices++;
        for (Step branch : choice.branches()) {
            List<Shell> copies = paths.stream()
                    .filter(shell -> !shell.hasExited())
                    .map(shell -> shell.copy(trail))
                    .toList();
            reached.addAll(trail.nested(() -> follow(branch, copies)));
        }
        openChoices--;
        reached.removeIf(Shell::hasExited);
        return reached.isEmpty() ? paths : merged(reached);
    }

    private List<Shell> merged(List<Shell> paths) {
        List<Shell> distinct = mergedBy(paths, variable -> true);
        List<Shell> fewer = distinct.size() > MOST_PATHS ? mergedBy(distinct, Variable::mentionsMca) : distinct;
        if (fewer.size() > MOST_PATHS) {
            trail.notice(new Fact.Unresolved(trail.place(0), "Each path past the first " + MOST_PATHS));
        }
        return fewer.subList(0, Math.min(fewer.size(), MOST_PATHS));
    }

    private static List<Shell> mergedBy(List<Shell> paths, Predicate<Variable> mustAgree) {
        Map<List<Object>, Shell> kept = new LinkedHashMap<>();
        for (Shell shell : paths) {
            Shell like = kept.putIfAbsent(shell.state(mustAgree), shell);
            if (like != null) {
                like.absorb(shell);
            }
        }
        return List.copyOf(kept.values());
    }

    private List<Shell> command(List<Word> words, Shell shell) {
        Expansion expansion = expansion(shell);
        Builtins builtins = new Builtins(shell, expansion, ledger, trail);
        int start = (int) words.stream()
                .takeWhile(word -> word.asAssignment().isPresent())
                .count();
        List<Word> rest = words.subList(start, words.size());
        if (builtins.declares(words, rest)) {
            return List.of(shell);
        }
        List<Passage> arguments = expansion.fields(rest);
        String name = arguments.isEmpty() ? "" : arguments.get(0).toString();
        if (arguments.isEmpty() || builtins.handles(name, arguments.subList(1, arguments.size()))) {
            return List.of(shell);
        }
        if (name.equals("exit") && openChoices > 0) {
            shell.exit();
            return List.of(shell);
        }
        List<Variable> prefix = builtins.variables(words.subList(0, start));
        List<Shell> ends = run(name, arguments, prefix.isEmpty() ? shell : with(prefix, shell), prefix);
        return prefix.isEmpty() ? ends : List.of(shell);
    }

    private List<Shell> run(String name, List<Passage> arguments, Shell shell, List<Variable> prefix) {
        List<Passage> rest = arguments.subList(1, arguments.size());
        if (functions.containsKey(name) && !running.contains(name)) {
            return call(name, rest, shell);
        }
        if (name.equals("eval")) {
            return interpret(Passage.spaced(rest), shell);
        }
        CommandLine line = new CommandLine(arguments);
        if (line.onlyTalks()) {
            line.parameterFile().ifPresent(file -> ledger.write(file, line.echoed()));
            return List.of(shell);
        }
        List<Variable> wrapped = line.variables();
        Shell child = wrapped.isEmpty() && line.unset().isEmpty() ? shell : with(wrapped, shell);
        line.unset().forEach(child::unset);
        boolean isMeantForMpi = Stream.concat(prefix.stream(), wrapped.stream()).anyMatch(Variable::mentionsMca);
        if (line.script().isPresent() && !line.launchesFirst()) {
            interpret(line.script().get(), child.copy(trail));
        } else if (line.launches() || isMeantForMpi) {
            new LaunchReader(child, ledger, trail).read(line.fromLauncher());
        } else if (syntax != Syntax.DOCKERFILE) {
            // A job's other commands may launch something unseen; those that build an image hardly do.
            ledger.expose(child);
        }
        return List.of(shell);
    }

    private Shell with(List<Variable> variables, Shell shell) {
        Shell child = shell.copy(trail);
        for (Variable variable : variables) {
            shell.find(variable.name().toString()).ifPresent(ledger::read);
            ledger.assign(child, variable);
        }
        return child;
    }

    private List<Shell> call(String name, @Nullable List<Passage> arguments, Shell shell) {
        Optional<Variable> outer = shell.find(ARGUMENTS);
        if (arguments != null) {
            shell.put(new Variable(Passage.of(ARGUMENTS, 1), arguments, false, syntax));
        }
        called.add(name);
        running.add(name);
        List<Shell> ends = trail.nested(() -> follow(requireNonNull(functions.get(name)), List.of(shell)));
        running.remove(name);
        ends.forEach(end -> outer.ifPresentOrElse(end::put, () -> end.unset(ARGUMENTS)));
        return ends;
    }

    private List<Shell> interpret(Passage commands, Shell shell) {
        trail.spend(commands.length());
        return trail.nested(() -> follow(ShellParser.parse(commands, trail), List.of(shell)));
    }

    private Expansion expansion(Shell shell) {
        return new Expansion(shell, ledger, trail, commands -> {
            if (CommandLine.mayLaunch(commands.toString())) {
                interpret(commands, shell.copy(trail));
            }
        });
    }
}
