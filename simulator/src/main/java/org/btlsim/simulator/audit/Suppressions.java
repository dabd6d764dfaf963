package org.btlsim.simulator.audit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Setup;

/** Switches rules off: everywhere by name, or on one line by a comment such as {@code # btlsim: ignore missing-self}. */
final class Suppressions {
    private static final Pattern DIRECTIVE = Pattern.compile("btlsim: *+ignore\\b([ ,a-z-]*+)");

    private final Set<String> everywhere;
    private final Setup setup;
    private final Map<Place, Set<String>> byLine = new HashMap<>();

    Suppressions(Set<String> everywhere, Setup setup) {
        this.everywhere = everywhere;
        this.setup = setup;
    }

    boolean hides(Finding finding) {
        Set<String> here = finding.place()
                .map(place -> byLine.computeIfAbsent(place, this::namedAt))
                .orElse(Set.of());
        return everywhere.contains(finding.rule()) || here.contains(finding.rule()) || here.contains("all");
    }

    /** A continued line can carry no comment, so one above its command counts too. */
    private Set<String> namedAt(Place place) {
        return Stream.of(place, setup.startOfCommand(place))
                .flatMap(line -> setup.commentsAt(line).stream())
                .flatMap(comment -> DIRECTIVE.matcher(comment).results())
                .flatMap(directive -> Arrays.stream(directive.group(1).split("[ ,]", 0)))
                .collect(Collectors.toSet());
    }
}
