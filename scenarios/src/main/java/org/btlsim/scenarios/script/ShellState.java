package org.btlsim.scenarios.script;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.LoadedSoftware;
import org.btlsim.simulator.mca.setup.Syntax;
import org.jspecify.annotations.Nullable;

/** What holds on one path through a script. A copy costs nothing. */
final class ShellState {
    /** How far the path goes on. */
    enum Progress {
        RUNNING,
        RETURNED,
        EXITED
    }

    /** Equal for two paths that are alike in some respect. */
    record Summary(long variables, LoadedSoftware software, Progress progress) {}

    Progress progress = Progress.RUNNING;
    LoadedSoftware software = LoadedSoftware.NONE;
    Allocation allocation = Allocation.NONE;

    /** Whether each assignment exports, as after {@code set -a}. */
    boolean exportsAll;

    /** The line of the last {@code source}. */
    int lastSourced;

    /** What the last command printed, if that is known. */
    @Nullable
    LocatedText printed;

    private VariableTable variables = new VariableTable();

    /** The variables that have a known owner. */
    private VariableTable settings = new VariableTable();

    /** Those that were taken out of the environment. */
    private VariableTable unset = new VariableTable();

    /** How earlier tests came out. */
    private VariableTable outcomes = new VariableTable();

    /** What the running function's local variables hide; a name alone where they hide nothing. */
    private VariableTable hidden = new VariableTable();

    private long fingerprint;
    private long launchFingerprint;

    ShellState copy() {
        ShellState copy = new ShellState();
        copy.variables = variables;
        copy.settings = settings;
        copy.unset = unset;
        copy.outcomes = outcomes;
        copy.fingerprint = fingerprint;
        copy.launchFingerprint = launchFingerprint;
        copy.hidden = hidden;
        copy.lastSourced = lastSourced;
        copy.exportsAll = exportsAll;
        copy.software = software;
        copy.allocation = allocation;
        return copy;
    }

    Optional<Variable> find(String name) {
        return variables.find(name);
    }

    void put(Variable variable) {
        replace(variable.name().toString(), variable);
    }

    boolean knows(String name) {
        return find(name)
                .filter(found -> found.values().stream().allMatch(LocatedText::isKnown))
                .isPresent();
    }

    /** Sets {@code $1} and the rest. */
    void arguments(List<LocatedText> words) {
        put(Variable.of(LocatedText.implied(ScriptFollower.ARGUMENTS, 1), words, false, Syntax.SHELL));
    }

    /** Makes a variable local to the running function. */
    void hide(String name) {
        if (hidden.find(name).isEmpty()) {
            hidden = hidden.with(name, find(name).orElseGet(() -> absent(name)));
        }
    }

    /** Starts a function, and returns what {@link #leave} needs. */
    VariableTable enter() {
        VariableTable outer = hidden;
        hidden = new VariableTable();
        hide(ScriptFollower.ARGUMENTS);
        return outer;
    }

    void leave(VariableTable outer) {
        hidden.all().forEach(old -> replace(old.name().toString(), old.name().line() == 0 ? null : old));
        hidden = outer;
    }

    private static Variable absent(String name) {
        return Variable.of(LocatedText.implied(name, 0), List.of(), false, Syntax.SHELL);
    }

    /** A variable that is left empty before a {@code source} is most likely that file's to set. */
    boolean awaitsValue(Variable variable) {
        return variable.name().line() < lastSourced
                && variable.values().stream().allMatch(value -> value.length() == 0);
    }

    void unset(String name) {
        replace(name, null);
        if (Namespace.of(name) != Namespace.OTHER && unset.find(name).isEmpty()) {
            Variable absent = absent(name);
            unset = unset.with(name, absent);
            count(absent, 1);
        }
    }

    private void replace(String name, @Nullable Variable variable) {
        find(name).ifPresent(old -> count(old, -1));
        variables = variables.with(name, variable);
        if (variable != null) {
            count(variable, 1);
        }
        if ((variable == null ? Namespace.of(name) : variable.owner()) != Namespace.OTHER) {
            settings = settings.with(name, variable);
        }
    }

    private void count(Variable variable, int sign) {
        fingerprint += sign * variable.fingerprint();
        launchFingerprint += variable.bearsOnLaunch() ? sign * variable.fingerprint() : 0;
    }

    void remember(String test, String outcome) {
        List<LocatedText> value = List.of(LocatedText.implied(outcome, 0));
        outcomes = outcomes.with(test, Variable.of(LocatedText.implied(test, 0), value, false, Syntax.SHELL));
    }

    Optional<String> recall(String test) {
        return outcomes.find(test).map(found -> found.values().get(0).toString());
    }

    /** Whether assigning to the name puts it in the environment. */
    boolean exports(String name) {
        return exportsAll || find(name).map(Variable::exported).orElse(false);
    }

    /** In the order of the lines that assigned them. */
    List<Variable> settings() {
        List<Variable> all = settings.all();
        all.sort(Comparator.comparing(variable -> variable.name().line()));
        return all;
    }

    Set<String> unsetSettings() {
        return unset.all().stream().map(variable -> variable.name().toString()).collect(Collectors.toSet());
    }

    Summary summary() {
        return new Summary(fingerprint, software, progress);
    }

    /** Of what bears on a launch by itself. */
    Summary launchSummary() {
        return new Summary(launchFingerprint, new LoadedSoftware(List.of(), List.of(), software.release()), progress);
    }

    /** Stands for the other path too from now on: where they differ, a value is unknown. */
    void absorb(ShellState other, FileReading reading) {
        variables.compare(other.variables, (own, theirs) -> {
            reading.spend(1);
            if (!own.map(Variable::fingerprint).equals(theirs.map(Variable::fingerprint))) {
                put(own.or(() -> theirs).orElseThrow().forgotten());
            }
        });
        outcomes.compare(other.outcomes, (own, theirs) -> {
            reading.spend(1);
            if (own.isPresent() && !own.map(Variable::fingerprint).equals(theirs.map(Variable::fingerprint))) {
                outcomes = outcomes.with(own.get().name().toString(), null);
            }
        });
    }
}
