package org.btlsim.simulator.ob1.moves;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.DeadEnd;
import org.btlsim.simulator.striping.Route;

/** Writes the interface lists that leave out a connection's dead ends. */
final class LiveRails {
    private LiveRails() {}

    static Map<String, String> only(Connection connection) {
        Map<String, String> lists = new TreeMap<>();
        connection.deadEnds().stream()
                .collect(Collectors.groupingBy(end -> end.near().btl()))
                .forEach((btl, ends) -> lists.putAll(without(ends, btl, connection)));
        return lists;
    }

    /** A job may have only one of the two lists, so the one that it has is changed. */
    private static Map<String, String> without(List<DeadEnd> ends, String btl, Connection connection) {
        List<String> dead = ends.stream()
                .flatMap(end -> Stream.of(end.near().name(), end.far().name()))
                .toList();
        List<Route> live = connection.routes().stream()
                .filter(route -> route.near().btl().equals(btl)
                        && !dead.contains(route.near().name()))
                .toList();
        if (live.isEmpty()) {
            return Map.of();
        }
        Configuration configuration = connection.sender().configuration();
        String include = "btl_" + btl + "_if_include";
        String exclude = "btl_" + btl + "_if_exclude";
        boolean excludes = configuration.winner(exclude).isPresent();
        // An exclude list matches by prefix, so eth1 would take eth10 with it.
        boolean wouldTakeLive = live.stream()
                .anyMatch(route -> dead.stream().anyMatch(route.near().name()::startsWith));
        if (!excludes && (wouldTakeLive || configuration.winner(include).isPresent())) {
            return Map.of(
                    include, live.stream().map(LiveRails::entryFor).distinct().collect(Collectors.joining(",")));
        }
        Set<String> entries = new LinkedHashSet<>();
        if (excludes) {
            entries.addAll(ComponentList.items(configuration.text(exclude)));
        } else if (BtlKind.of(btl).ports() == BtlKind.Ports.IP) {
            entries.add("lo");
        }
        entries.addAll(dead);
        return Map.of(exclude, String.join(",", entries));
    }

    /** A name in an include list turns tcp off on a host that lacks it, so unlike names are given by their network. */
    private static String entryFor(Route route) {
        Rail near = route.near();
        return near.address() == null || near.name().equals(route.far().name())
                ? near.name()
                : near.address().network().toString();
    }
}
