package org.btlsim.simulator.fabric.structure;

import java.util.LinkedHashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.fabric.topology.Switches;
import org.btlsim.simulator.units.Link;

/**
 * What a fabric is built of.
 *
 * @param switches those that have a host or a cable
 * @param switchPorts in use, on all of them
 * @param mostPorts in use on one switch
 * @param hostCables by link, in order of first appearance; one for each port of a host
 * @param switchCables by link
 */
public record Equipment(
        int switches,
        long switchPorts,
        long mostPorts,
        Map<Optional<Link>, Long> hostCables,
        Map<Optional<Link>, Long> switchCables) {
    public static Equipment of(Structure structure) {
        Switches all = structure.switches();
        LongSummaryStatistics ports = structure
                .inUse()
                .filter(number -> number != all.unnamed())
                .mapToLong(number -> all.cablesAt(number).size()
                        + structure.portsAt(number).stream()
                                .mapToLong(RackPort::count)
                                .sum())
                .summaryStatistics();
        Map<Optional<Link>, Long> toHosts = new LinkedHashMap<>();
        structure
                .ports()
                .forEach(
                        port -> toHosts.merge(Optional.ofNullable(port.rail().link()), (long) port.count(), Long::sum));
        Map<Optional<Link>, Long> between = new LinkedHashMap<>();
        all.cables().forEach(cable -> between.merge(Optional.ofNullable(cable.link()), 1L, Long::sum));
        return new Equipment((int) ports.getCount(), ports.getSum(), Math.max(0, ports.getMax()), toHosts, between);
    }

    public long hostCableCount() {
        return hostCables.values().stream().mapToLong(Long::longValue).sum();
    }

    public long switchCableCount() {
        return switchCables.values().stream().mapToLong(Long::longValue).sum();
    }
}
