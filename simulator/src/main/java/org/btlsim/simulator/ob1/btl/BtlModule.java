package org.btlsim.simulator.ob1.btl;

import java.util.Optional;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.ConnectionMethod;

/** One instance of a BTL on one rail. Equal only to itself: two links of an interface may agree in everything. */
public final class BtlModule {
    private final Component component;
    private final Rail rail;
    private final int index;
    private final Declared bandwidth;
    private final Declared latency;

    BtlModule(Component component, Rail rail, int index, Declared bandwidth, Declared latency) {
        this.component = component;
        this.rail = rail;
        this.index = index;
        this.bandwidth = bandwidth;
        this.latency = latency;
    }

    public Component component() {
        return component;
    }

    public BtlKind kind() {
        return component.kind();
    }

    public Rail rail() {
        return rail;
    }

    /** Its place among the modules of its rail, from 0. */
    public int index() {
        return index;
    }

    public Declared bandwidth() {
        return bandwidth;
    }

    public Declared latency() {
        return latency;
    }

    /** How openib connects it; empty if it cannot, or the module is of another BTL. */
    public Optional<ConnectionMethod> connectionMethod(Configuration configuration) {
        return Optional.ofNullable(component.buffers())
                .flatMap(buffers ->
                        ConnectionMethod.of(rail.layer(), buffers.queues().get(0), configuration));
    }

    /** Whether it stands for that rail. Names are unique within a host. */
    public boolean isOn(Rail other) {
        return rail.name().equals(other.name());
    }
}
