package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Cables;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Gathers the cables between switches into as few entries of a scenario's {@code links} as come easily. */
final class Trunks {
    private record Trunk(String from, String to, @Nullable Link link) {}

    private record Fan(String from, @Nullable Link link, int count) {}

    private record Shape(List<String> to, @Nullable Link link, int count) {}

    private final Map<Trunk, Integer> counts = new HashMap<>();

    void add(String from, String to, @Nullable Link link) {
        counts.merge(new Trunk(from, to, link), 1, Integer::sum);
    }

    /** Switches that reach the same others with the same cables share an entry. */
    List<Cables> toList(Place place) {
        Map<Fan, List<String>> fans = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.comparing(Trunk::from, Names.NATURAL)
                        .thenComparing(Trunk::to, Names.NATURAL)
                        .thenComparing(trunk -> String.valueOf(trunk.link))))
                .forEach(entry -> fans.computeIfAbsent(
                                new Fan(entry.getKey().from, entry.getKey().link, entry.getValue()),
                                fan -> new ArrayList<>())
                        .add(entry.getKey().to));
        Map<Shape, List<String>> shapes = new LinkedHashMap<>();
        fans.forEach((fan, to) -> shapes.computeIfAbsent(new Shape(to, fan.link, fan.count), shape -> new ArrayList<>())
                .add(fan.from));
        List<Cables> links = new ArrayList<>();
        shapes.forEach((shape, from) ->
                links.add(new Cables(List.copyOf(from), List.copyOf(shape.to), shape.link, shape.count, place)));
        return List.copyOf(links);
    }
}
