package org.btlsim.scenarios.importing;

import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * One walk of an InfiniBand subnet. A whole one lists every cable from both of its ends.
 *
 * @param switches those with a section of their own
 * @param switchesOnly whether adapters were left without sections on purpose
 */
public record FabricDump(List<Node> switches, List<Cable> cables, boolean switchesOnly) {
    /** What a node is. */
    public enum Kind {
        SWITCH,
        ADAPTER,
        ROUTER;

        /** From a tool's word or letter for it, such as Switch, SW, S, CA, H, Router or RT. */
        public static Kind named(String word) {
            return word.startsWith("S") ? SWITCH : word.startsWith("R") ? ROUTER : ADAPTER;
        }
    }

    /**
     * A switch chip or an adapter.
     *
     * @param id its GUID in 16 hexadecimal digits, or failing that something else that is unique in the dump
     * @param system the id that the nodes of one card or chassis share
     */
    public record Node(Kind kind, String id, String description, String system) {}

    /** A port of a node. */
    public record End(Node node, int port) {
        String key() {
            return node.id + "[" + port + "]";
        }

        boolean isSwitch() {
            return node.kind == Kind.SWITCH;
        }
    }

    /**
     * A cable as seen from one end.
     *
     * @param link null if the rate was not given
     * @param state as in {@link VerbsPort}
     * @param couldBe the wider or faster link that both ends support
     */
    public record Cable(
            End near,
            End far,
            @Nullable Link link,
            String state,
            @Nullable String couldBe,
            Place place) {
        boolean isActive() {
            return state.equals(Port.ACTIVE);
        }
    }
}
