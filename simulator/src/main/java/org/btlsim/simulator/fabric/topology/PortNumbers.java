package org.btlsim.simulator.fabric.topology;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.scenario.Rail;

/**
 * The hosts' ports, numbered from 0 switch by switch, and on a switch host by host. Routes go by these numbers. Rails
 * that share a wire are one port, and a failure changes no number.
 */
public final class PortNumbers {
    /** The same port of each host in a rack: that of its first host, and the step to the next host's. */
    private record Series(int firstHost, int first, int step) {}

    private final List<Map<String, Series>> byHostAndWire;

    /** Takes the fabric before any failure. */
    public PortNumbers(Fabric intact) {
        int[] next = new int[intact.switches().size() + 1];
        for (Rack rack : intact.racks()) {
            for (int rail : rack.ports()) {
                next[rack.switchOf(rail) + 1] += rack.size();
            }
        }
        for (int number = 1; number < next.length; number++) {
            next[number] += next[number - 1];
        }
        byHostAndWire = new ArrayList<>(intact.hostCount());
        for (Rack rack : intact.racks()) {
            byHostAndWire.addAll(Collections.nCopies(rack.size(), number(rack, next)));
        }
    }

    /** Takes the rack's numbers from those that are next on each switch. */
    private static Map<String, Series> number(Rack rack, int[] next) {
        Map<String, Series> byWire = new HashMap<>();
        List<Integer> ports = rack.ports();
        for (int rail : ports) {
            int step = 0;
            for (int other : ports) {
                step += rack.switchOf(other) == rack.switchOf(rail) ? 1 : 0;
            }
            byWire.put(
                    rack.rails().get(rail).wireName(), new Series(rack.firstHost(), next[rack.switchOf(rail)]++, step));
        }
        for (int rail : ports) {
            next[rack.switchOf(rail)] += rack.size() - 1;
        }
        return byWire;
    }

    public int of(int host, Rail rail) {
        Series series = requireNonNull(byHostAndWire.get(host).get(rail.wireName()));
        return series.first() + (host - series.firstHost()) * series.step();
    }
}
