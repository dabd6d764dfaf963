package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.mca.setup.LaunchLine.Option;
import org.btlsim.simulator.release.Release;

/** How the options of a launch map, rank and bind its first program. Of a repeated option the last counts. */
record LaunchPlacement(List<Option> options, Release release) {
    Optional<Option> last(String... words) {
        return options.stream()
                .filter(option -> option.program() == 0 && List.of(words).contains(option.word()))
                .reduce((earlier, later) -> later);
    }

    /** The option that says how to map, in the present spelling or an older one. */
    Optional<Option> mapping() {
        return last("map-by", "bycore", "bynode", "byslot", "N", "npernode", "pernode", "npersocket");
    }

    /** What an option maps by or binds to, such as {@code core} or {@code node}; empty if that is not known. */
    String objectOf(Option option) {
        return switch (option.word()) {
            case "bycore", "bynode", "byslot" -> option.word().substring("by".length());
            case "N", "npernode", "pernode" -> "node";
            case "npersocket" -> "package";
            default ->
                PlacementValue.of(option.word(), option.value(), release)
                        .map(PlacementValue::object)
                        .orElse("");
        };
    }

    /** The option that makes PRRTE map by slot or node. It does so by itself for ranks that are not bound. */
    Optional<Option> wholeHostMapping() {
        return mapping().isPresent()
                ? mapping().filter(option -> List.of("slot", "node").contains(objectOf(option)))
                : last("bind-to").filter(option -> objectOf(option).equals("none"));
    }
}
