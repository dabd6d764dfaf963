package org.btlsim.simulator.fabric.pairs;

import java.util.List;

/**
 * Like parts, each of which alone cuts pairs of hosts off when it fails.
 *
 * @param names as {@code --fail} takes them
 * @param pairs how many more pairs are unreachable, stalled or left with reserved rails without one of them
 */
public record SinglePoint(Kind kind, List<String> names, long pairs) {
    /** What the parts are. */
    public enum Kind {
        /** A switch that others' traffic has to cross. */
        CORE_SWITCH("switch"),
        /** The only cable between two parts of the fabric. */
        CABLE("cable"),
        /** A switch that cuts off only its own hosts. */
        LEAF_SWITCH("leaf switch");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }
}
