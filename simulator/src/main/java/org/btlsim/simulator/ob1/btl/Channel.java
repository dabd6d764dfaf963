package org.btlsim.simulator.ob1.btl;

import org.btlsim.simulator.scenario.Rail;
import org.jspecify.annotations.Nullable;

/**
 * A module that has found its counterpart on the peer.
 *
 * @param near the local rail that its bytes leave on: the module's own, unless tcp paired it by position
 * @param far the peer's rail that they arrive on
 * @param sharesNetwork false if the BTL takes the peer for reachable although nothing there matches the module
 * @param counterpart the peer's module that start-up gave it; null where the first socket decides, or none matches
 */
public record Channel(
        BtlModule module,
        Rail near,
        Rail far,
        boolean sharesNetwork,
        @Nullable BtlModule counterpart) {
    public Component component() {
        return module.component();
    }

    public boolean isTcp() {
        return component().kind().usesSockets();
    }

    /** Whether the module's figures apply to another rail than the one they were meant for. */
    public boolean isCrossed() {
        return !module.isOn(near);
    }
}
