package org.btlsim.simulator.ob1.btl;

import org.btlsim.simulator.scenario.Rail;

/**
 * A module that has found its counterpart on the peer.
 *
 * @param near the local rail that its bytes leave on: the module's own, unless tcp paired it by position
 * @param far the peer's rail that they arrive on
 * @param sharesNetwork false if tcp takes the peer's address for reachable although it lies in another network
 */
public record Channel(BtlModule module, Rail near, Rail far, boolean sharesNetwork) {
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
