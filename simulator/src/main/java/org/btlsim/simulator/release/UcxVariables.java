package org.btlsim.simulator.release;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.btlsim.simulator.text.Bundled;

/** The variables of one series of UCX, from {@code ucx_info -f} and, for modules that were not built, its source. */
public final class UcxVariables {
    private static final Map<Integer, UcxVariables> BY_SERIES = new ConcurrentHashMap<>();

    private final Map<String, UcxVariable> byName = new LinkedHashMap<>();

    private UcxVariables(int minor) {
        // Every series from 1.13 on has four characters, so they compare as text.
        String series = "1." + minor;
        for (Bundled.TableRow row : Bundled.rows(UcxVariables.class, "ucx-variables.tsv")) {
            if (row.text("from").compareTo(series) <= 0 && series.compareTo(row.text("to")) <= 0) {
                byName.put(row.text("name"), UcxVariable.of(row));
            }
        }
    }

    static UcxVariables of(int minor) {
        return BY_SERIES.computeIfAbsent(minor, UcxVariables::new);
    }

    public Optional<UcxVariable> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }
}
