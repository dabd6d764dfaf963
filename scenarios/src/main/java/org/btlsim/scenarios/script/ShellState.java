package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.btlsim.simulator.mca.Namespace;

/** The variables on one path through a script. */
final class ShellState {
    private final Map<String, Variable> variables = new LinkedHashMap<>();

    /** The variables that have a known owner, in the order of their last assignments. */
    private final Map<String, Variable> settings = new LinkedHashMap<>();

    private final Set<String> unset = new HashSet<>();
    private boolean exportsAll;
    private boolean hasExited;

    ShellState copy(FileReading reading) {
        reading.spend(1L + variables.size() + unset.size());
        ShellState copy = new ShellState();
        copy.variables.putAll(variables);
        copy.settings.putAll(settings);
        copy.unset.addAll(unset);
        copy.exportsAll = exportsAll;
        return copy;
    }

    Optional<Variable> find(String name) {
        return Optional.ofNullable(variables.get(name));
    }

    void put(Variable variable) {
        String name = variable.name().toString();
        variables.put(name, variable);
        if (variable.owner() != Namespace.OTHER) {
            settings.remove(name);
            settings.put(name, variable);
        }
    }

    void unset(String name) {
        variables.remove(name);
        settings.remove(name);
        if (Namespace.of(name) != Namespace.OTHER) {
            unset.add(name);
        }
    }

    /** Whether assigning to the name puts it in the environment. */
    boolean exports(String name) {
        return exportsAll || find(name).map(Variable::exported).orElse(false);
    }

    void exportAll(boolean on) {
        exportsAll = on;
    }

    void exit() {
        hasExited = true;
    }

    boolean hasExited() {
        return hasExited;
    }

    Collection<Variable> settings() {
        return settings.values();
    }

    Set<String> unsetSettings() {
        return Set.copyOf(unset);
    }

    /** Equal for two paths whose variables of some kind are the same. */
    record Summary(Set<Variable> variables, Set<String> unset) {}

    Summary summary(Predicate<Variable> kind) {
        return new Summary(variables.values().stream().filter(kind).collect(Collectors.toSet()), unset);
    }

    /** Stands for the other path too from now on: where they differ, a value is unknown. */
    void absorb(ShellState other) {
        List<Variable> both = new ArrayList<>(variables.values());
        both.addAll(other.variables.values());
        for (Variable variable : both) {
            String name = variable.name().toString();
            if (!find(name).equals(other.find(name))) {
                LocatedText unknown =
                        LocatedText.unknown("$" + name, variable.name().line());
                put(new Variable(variable.name(), List.of(unknown), variable.exported(), variable.syntax()));
            }
        }
    }
}
