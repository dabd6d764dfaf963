package org.btlsim.scenarios.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.btlsim.scenarios.script.ShellState.Progress;
import org.btlsim.simulator.mca.setup.Syntax;
import org.jspecify.annotations.Nullable;

/** Follows the steps of a script along each of its branches, and runs nothing. */
final class ScriptFollower {
    /** The variable that holds a function's arguments. */
    static final String ARGUMENTS = "@";

    private static final int MOST_PATHS = 16;

    private final Syntax syntax;
    private final boolean isImage;
    private final FileReading reading;
    private final SettingsLedger ledger;
    private final WrittenFiles files;
    private final CommandFollower commands;
    private final Map<String, Step> functions = new LinkedHashMap<>();
    private final Set<String> called = new HashSet<>();
    private final Set<String> running = new HashSet<>();
    private int branchesEntered;

    /** Numbers the branch that is being followed; 0 outside any. */
    private int branch;

    ScriptFollower(Syntax syntax, boolean isImage, FileReading reading) {
        this.syntax = syntax;
        this.isImage = isImage;
        this.reading = reading;
        this.ledger = new SettingsLedger(reading);
        this.files = new WrittenFiles(reading);
        this.commands = new CommandFollower(this, ledger, files, reading);
    }

    Script follow(Step script) {
        List<ShellState> ends = follow(script, List.of(new ShellState()));
        for (String name : List.copyOf(functions.keySet())) {
            // It may be called in a way that cannot be seen, such as by a trap or another file.
            if (!called.contains(name) && !name.equals("usage")) {
                branch = ++branchesEntered;
                call(name, null, ends.get(0).copy());
            }
        }
        return ledger.close(ends, isImage, files.close());
    }

    boolean isImage() {
        return isImage;
    }

    /** Whether a command may be just the options of an entry point that is named elsewhere. */
    boolean hasEntryPoint() {
        return syntax != Syntax.SHELL;
    }

    int branch() {
        return branch;
    }

    List<ShellState> follow(Step step, List<ShellState> paths) {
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
            List<ShellState> ends = shell.progress == Progress.RUNNING ? follow(step, shell) : List.of(shell);
            for (int j = ends.size() - 1; j >= 0; j--) {
                reached.addFirst(ends.get(j));
            }
        }
        return reached.size() > paths.size() ? fewest(List.of(List.copyOf(reached))) : List.copyOf(reached);
    }

    private List<ShellState> follow(Step step, ShellState shell) {
        if (step instanceof Step.Command command) {
            reading.spend(FileReading.COST_OF_COMMAND);
            return commands.follow(command, shell);
        } else if (step instanceof Step.Assign assign) {
            boolean exports = assign.exports() || shell.exports(assign.name().toString());
            ledger.assign(shell, Variable.of(assign.name(), expansion(shell).values(assign.value()), exports, syntax));
        } else if (step instanceof Step.Unset unset) {
            shell.unset(unset.name());
        } else if (step instanceof Step.Assume outcome && !Conditions.admits(outcome, shell)) {
            shell.progress = Progress.EXITED;
        } else if (step instanceof Step.Subshell subshell) {
            follow(subshell.body(), List.of(shell.copy()));
        } else if (step instanceof Step.Image image) {
            int launches = ledger.launchCount();
            follow(image.body(), List.of(shell));
            ledger.closeImage(shell, launches);
        } else if (step instanceof Step.Definition definition) {
            functions.put(definition.name(), definition.body());
        } else if (step instanceof Step.Allocate allocate) {
            shell.allocation = allocate.allocation();
        }
        return List.of(shell);
    }

    private List<ShellState> choose(Step.Choice choice, List<ShellState> paths) {
        List<List<ShellState>> reached = new ArrayList<>();
        int outer = branch;
        for (Step taken : choice.branches()) {
            List<ShellState> copies =
                    at(Progress.RUNNING, paths).map(ShellState::copy).toList();
            branch = ++branchesEntered;
            List<ShellState> ends = copies.isEmpty() ? copies : reading.nested(() -> follow(taken, copies));
            reached.add(
                    ends.stream().filter(end -> end.progress != Progress.EXITED).toList());
        }
        branch = outer;
        reached.add(at(Progress.RETURNED, paths).toList());
        reached.removeIf(List::isEmpty);
        forgetShiftedArguments(reached.stream().flatMap(List::stream).toList(), paths);
        return reached.isEmpty() ? paths : fewest(reached);
    }

    /** A function that shifts in a branch is taking out its own options, and which are left is not worked out. */
    private static void forgetShiftedArguments(List<ShellState> after, List<ShellState> before) {
        Function<ShellState, Long> arguments =
                shell -> shell.find(ARGUMENTS).map(Variable::fingerprint).orElse(0L);
        List<Long> known = before.stream().map(arguments).toList();
        if (!after.stream().map(arguments).allMatch(known::contains)) {
            after.forEach(shell -> shell.unset(ARGUMENTS));
        }
    }

    private static Stream<ShellState> at(Progress progress, List<ShellState> paths) {
        return paths.stream().filter(shell -> shell.progress == progress);
    }

    /** Joins the paths that some branches reached: those that are alike, and then more until few enough are left. */
    private List<ShellState> fewest(List<List<ShellState>> byBranch) {
        List<ShellState> distinct = merged(byBranch.stream().flatMap(List::stream), ShellState::summary);
        List<ShellState> fewer =
                distinct.size() > MOST_PATHS ? merged(distinct.stream(), ShellState::launchSummary) : distinct;
        if (fewer.size() <= MOST_PATHS) {
            return fewer;
        }
        reading.unresolved(0, "Each combination of branches past the first " + MOST_PATHS);
        // The branches take turns, so that each stays on some path and so does each earlier one.
        Set<ShellState> left = new LinkedHashSet<>(fewer);
        Set<ShellState> kept = new LinkedHashSet<>();
        for (int i = 0; i < MOST_PATHS; i++) {
            List<ShellState> ofBranch = byBranch.get(i % byBranch.size());
            kept.add(ofBranch.get(i % ofBranch.size()));
        }
        kept.retainAll(left);
        return Stream.concat(kept.stream(), left.stream())
                .distinct()
                .limit(MOST_PATHS)
                .toList();
    }

    private List<ShellState> merged(Stream<ShellState> paths, Function<ShellState, ShellState.Summary> likeness) {
        Map<ShellState.Summary, ShellState> kept = new LinkedHashMap<>();
        paths.forEach(shell -> {
            ShellState like = kept.putIfAbsent(likeness.apply(shell), shell);
            if (like != null) {
                like.absorb(shell, reading);
            }
        });
        return List.copyOf(kept.values());
    }

    /** Whether a command of that name calls a function. One that calls itself is followed once. */
    boolean defines(String name) {
        return functions.containsKey(name) && !running.contains(name);
    }

    List<ShellState> call(String name, @Nullable List<LocatedText> arguments, ShellState shell) {
        VariableTable outer = shell.enter();
        if (arguments != null) {
            shell.arguments(arguments);
        }
        called.add(name);
        running.add(name);
        List<ShellState> ends =
                reading.nested(() -> follow(Objects.requireNonNull(functions.get(name)), List.of(shell)));
        running.remove(name);
        ends.forEach(end -> end.leave(outer));
        at(Progress.RETURNED, ends).forEach(end -> end.progress = Progress.RUNNING);
        return ends;
    }

    /** Ends a path where it exits or returns. Outside any branch it goes on, so that the rest is judged too. */
    void leave(ShellState shell, boolean returns) {
        if (branch != 0) {
            shell.progress = returns && !running.isEmpty() ? Progress.RETURNED : Progress.EXITED;
        }
    }

    List<ShellState> interpret(LocatedText text, ShellState shell) {
        reading.spend(text.length());
        return reading.nested(() -> follow(ShellParser.parse(text, false, reading), List.of(shell)));
    }

    WordExpansion expansion(ShellState shell) {
        return new WordExpansion(
                shell, ledger, reading, steps -> reading.nested(() -> follow(steps, List.of(shell.copy()))));
    }
}
