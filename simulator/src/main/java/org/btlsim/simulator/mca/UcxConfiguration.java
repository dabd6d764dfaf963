package org.btlsim.simulator.mca;

import static org.btlsim.simulator.release.UcxVersion.OPEN_MPI_PREFIX;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.btlsim.simulator.release.UcxVariable;
import org.btlsim.simulator.release.UcxVersion;

/** The variables of UCX in force in one process: each name's winner, read as the version reads it. */
public final class UcxConfiguration {
    private final UcxVersion version;
    private final UcxValueReader reader;
    private final Map<String, Setting> winners = new LinkedHashMap<>();

    /** Each port asks for the same few. */
    private final Map<String, Optional<UcxValue>> values = new ConcurrentHashMap<>();

    /** The strongest layer wins, and within a layer the last of the list. Settings of others are passed over. */
    public UcxConfiguration(UcxVersion version, List<Setting> settings) {
        this.version = version;
        this.reader = new UcxValueReader(version);
        for (Setting setting : settings) {
            Setting rival = winners.get(setting.name());
            if (setting.namespace() == Namespace.UCX
                    && (rival == null || setting.layer().compareTo(rival.layer()) >= 0)) {
                winners.put(setting.name(), setting);
            }
        }
    }

    public UcxVersion version() {
        return version;
    }

    /** One setting for each name as written. UCX reads them all, even those that a stronger name then beats. */
    public List<Setting> winners() {
        return List.copyOf(winners.values());
    }

    /** The variable that a name sets, if the version has one. */
    public Optional<UcxVariable> variable(String written) {
        return version.variable(written);
    }

    /** What UCX makes of a setting; empty if it has no such variable. */
    public Optional<UcxValue> read(Setting setting) {
        return variable(setting.name()).map(variable -> reader.read(variable, setting.text()));
    }

    /** The setting that decides a variable, under whichever of its names. */
    public Optional<Setting> winner(String name) {
        if (winners.isEmpty()) {
            return Optional.empty();
        }
        for (String spelling : spellings(name)) {
            if (winners.containsKey(spelling)) {
                return Optional.of(winners.get(spelling));
            }
        }
        return Optional.empty();
    }

    /** The name under which a further setting of a variable beats those that are there. */
    public String strongestName(String name) {
        Setting winner = winner(name).orElse(null);
        return winner != null && winner.name().startsWith(OPEN_MPI_PREFIX) ? OPEN_MPI_PREFIX + name : name;
    }

    /** The names that set a variable, strongest first. A stronger name wins even from a weaker layer. */
    private List<String> spellings(String name) {
        Optional<UcxVariable> variable = variable(name);
        if (variable.isEmpty()) {
            return List.of();
        }
        List<String> own = new ArrayList<>(List.of(name));
        String alias = name.replace("_RAILS", "_LANES");
        if (variable(alias).filter(other -> other.aliasOf().equals(name)).isPresent()) {
            own.add(alias);
        }
        List<String> all = new ArrayList<>();
        for (String spelling : own) {
            if (variable(OPEN_MPI_PREFIX + spelling).isPresent()) {
                all.add(OPEN_MPI_PREFIX + spelling);
            }
        }
        all.addAll(own);
        all.addAll(variable.get().fallbacks());
        return all;
    }

    /** The value in force: the one that was set unless UCX refuses it, else the default. Empty for an unknown name. */
    public Optional<UcxValue> value(String name) {
        return values.computeIfAbsent(name, this::findValue);
    }

    private Optional<UcxValue> findValue(String name) {
        return variable(name)
                .map(variable -> winner(name)
                        .map(setting -> reader.read(variable, setting.text()))
                        .filter(value -> !(value instanceof UcxValue.Invalid))
                        .orElseGet(() -> reader.read(variable, variable.defaultText())));
    }

    /** The settings whose values UCX refuses. */
    public List<Setting> refused() {
        return winners.values().stream()
                .filter(setting -> read(setting).orElse(null) instanceof UcxValue.Invalid)
                .toList();
    }
}
