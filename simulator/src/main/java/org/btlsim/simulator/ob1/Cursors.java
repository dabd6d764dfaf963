package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.StripingTrait;
import org.jspecify.annotations.Nullable;

/** Where one rank stands in each of its lists. They move with every message and are never reset. */
final class Cursors {
    private final Endpoint endpoint;
    private final boolean registersShortMessages;
    private int eager;
    private int send;
    private int window;
    private int start;

    /** Receive requests are recycled, and each keeps the first RDMA rail of its last use. */
    private @Nullable Weighted leftOver;

    Cursors(Endpoint endpoint) {
        this.endpoint = endpoint;
        this.registersShortMessages = endpoint.rank().release().has(StripingTrait.PINNED_UNLESS_ZERO);
    }

    List<Integer> positions() {
        return List.of(eager, send, window, start);
    }

    Weighted nextEager() {
        Weighted next = endpoint.eager().get(eager);
        eager = (eager + 1) % endpoint.eager().size();
        return next;
    }

    List<Weighted> nextSendRails() {
        List<Weighted> rails = new ArrayList<>();
        int length = endpoint.send().size();
        while (rails.size() < Math.min(length, Math.max(1, endpoint.maxSend()))) {
            rails.add(endpoint.send().get(send));
            send = (send + 1) % length;
        }
        return rails;
    }

    /** The usable rails among the next few of the RDMA list ({@code mca_pml_ob1_rdma_pipeline_btls}). */
    List<Weighted> nextWindow() {
        List<Weighted> rails = new ArrayList<>();
        int length = endpoint.rdma().size();
        for (int taken = 0; taken < Math.min(length, endpoint.maxRdma()); taken++) {
            Weighted entry = endpoint.rdma().get(window);
            window = (window + 1) % length;
            if (endpoint.isUsable(entry)) {
                rails.add(entry);
            }
        }
        return rails;
    }

    /** The next window. If it holds no usable rail, ob1 does not notice, and uses what the request held before. */
    List<Weighted> nextPipelineRails() {
        List<Weighted> rails = nextWindow();
        if (!rails.isEmpty()) {
            leftOver = Division.heaviestFirst(rails).get(0);
        }
        return rails.isEmpty() && leftOver != null ? List.of(leftOver) : rails;
    }

    /** The rails that can take a whole buffer by RDMA; none if too light ({@code mca_pml_ob1_rdma_btls}). */
    List<Weighted> nextRailsForWhole(long size) {
        List<Weighted> rails = new ArrayList<>();
        int length = endpoint.rdma().size();
        for (int step = 0; step < length && rails.size() < endpoint.maxRdma(); step++) {
            Weighted entry = endpoint.rdma().get((start + step) % length);
            if (endpoint.isUsable(entry) && canRegister(entry.component(), size)) {
                rails.add(entry);
            }
        }
        if (rails.isEmpty()) {
            return rails;
        }
        if (!endpoint.leavesPinned() && Division.totalWeight(rails) < 0.5) {
            leftOver = rails.get(0);
            return List.of();
        }
        leftOver = Division.heaviestFirst(rails).get(0);
        start = (start + 1) % length;
        return rails;
    }

    /** The buffer is taken to be new: one that is registered already would always do. */
    private boolean canRegister(Component component, long size) {
        return !component.btl().needsRegistration()
                || endpoint.leavesPinned()
                || (registersShortMessages && (!component.has(BtlFlag.PUT) || size <= component.pipelineThreshold()));
    }
}
