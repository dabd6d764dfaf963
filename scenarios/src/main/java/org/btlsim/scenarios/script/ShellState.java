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

    private VariableTable variables;

    /** The variables that have a known owner. */
    private VariableTable settings;

    /** Those that were taken out of the environment. */
    private VariableTable unset;

    /** How earlier tests came out. */
    private VariableTable outcomes;

    /** What the running function's local variables hide; a name alone where they hide nothing. */
    private VariableTable hidden = new VariableTable();

    private int lastSourced;
    private long fingerprint;
    private long launchFingerprint;
    private boolean exportsAll;
    private Progress progress = Progress.RUNNING;
    private LoadedSoftware software = LoadedSoftware.NONE;
    private Allocation allocation = Allocation.NONE;
    private @Nullable LocatedText printed;

    ShellState() {
        this(new VariableTable(), new VariableTable(), new VariableTable(), new VariableTable());
    }

    private ShellState(VariableTable variables, VariableTable settings, VariableTable unset, VariableTable outcomes) {
        this.variables = variables;
        this.settings = settings;
        this.unset = unset;
        this.outcomes = outcomes;
    }

    ShellState copy() {
        ShellState copy = new ShellState(variables, settings, unset, outcomes);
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
        put(new Variable(LocatedText.implied(ScriptFollower.ARGUMENTS, 1), words, false, Syntax.SHELL));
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
        return new Variable(LocatedText.implied(name, 0), List.of(), false, Syntax.SHELL);
    }

    void sourced(int line) {
        lastSourced = line;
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

    void remember(Variable outcome) {
        outcomes = outcomes.with(outcome.name().toString(), outcome);
    }

    Optional<Variable> recall(String test) {
        return outcomes.find(test);
    }

    /** Whether assigning to the name puts it in the environment. */
    boolean exports(String name) {
        return exportsAll || find(name).map(Variable::exported).orElse(false);
    }

    void exportAll(boolean on) {
        exportsAll = on;
    }

    Progress progress() {
        return progress;
    }

    void progress(Progress now) {
        progress = now;
    }

    LoadedSoftware software() {
        return software;
    }

    void software(LoadedSoftware now) {
        software = now;
    }

    Allocation allocation() {
        return allocation;
    }

    void allocation(Allocation now) {
        allocation = now;
    }

    /** Notes what a command prints, if that is known, and returns what the one before it printed. */
    @Nullable
    LocatedText print(@Nullable LocatedText text) {
        LocatedText before = printed;
        printed = text;
        return before;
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
