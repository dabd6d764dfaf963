package org.btlsim.simulator.release;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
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
        for (List<String> cells : Bundled.rows(UcxVariables.class, "ucx-variables.tsv")) {
            if (cells.get(1).compareTo(series) <= 0 && series.compareTo(cells.get(2)) <= 0) {
                List<String> fallbacks =
                        cells.get(6).isEmpty() ? List.of() : List.of(cells.get(6).split(",", 0));
                byName.put(
                        cells.get(0),
                        new UcxVariable(cells.get(0), cells.get(3), cells.get(4), cells.get(5), fallbacks));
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
