package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.input.Span;

/** Replacements that can be made together, as none touches another. Each lies on one line. */
final class EditSet {
    private final List<Replacement> all = new ArrayList<>();
    private final Map<Place, List<Replacement>> byLine = new HashMap<>();

    /** Adds all of one fix's replacements, or none. Two findings can have one cure, so an equal one is no clash. */
    boolean add(List<Replacement> ofFix) {
        if (ofFix.isEmpty() || ofFix.stream().anyMatch(this::clashes)) {
            return false;
        }
        for (Replacement replacement : ofFix) {
            if (!onLineOf(replacement).contains(replacement)) {
                onLineOf(replacement).add(replacement);
                all.add(replacement);
            }
        }
        return true;
    }

    private boolean clashes(Replacement replacement) {
        Span span = replacement.span();
        return !onLineOf(replacement).contains(replacement)
                && onLineOf(replacement).stream()
                        .map(Replacement::span)
                        .anyMatch(other -> other.column() <= span.endColumn() && span.column() <= other.endColumn());
    }

    private List<Replacement> onLineOf(Replacement replacement) {
        return byLine.computeIfAbsent(replacement.span().place(), line -> new ArrayList<>());
    }

    List<Replacement> replacements() {
        return List.copyOf(all);
    }
}
