package org.btlsim.scenarios.inventory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.btlsim.simulator.input.Place;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** A JSON object as the values at each path of keys, such as {@code addr_info.local}. Lists add no step to a path. */
record FlatObject(Map<String, List<String>> values, Place place) {
    private static final int DEEPEST = 16;

    /** An object or list that has been opened. */
    private static final class Level {
        final String path;
        final boolean isObject;

        @Nullable
        String key;

        Level(String path, boolean isObject) {
            this.path = path;
            this.isObject = isObject;
        }

        String pathOfNextValue() {
            String next = key == null ? path : path.isEmpty() ? key : path + "." + key;
            key = null;
            return next;
        }
    }

    /** Hands over each whole object of a list, and tells whether the list came to its end. */
    static boolean readList(List<Line> lines, Consumer<FlatObject> reader) {
        String json = lines.stream().map(Line::text).collect(Collectors.joining("\n"));
        try {
            return walk(new Parse(LoadSettings.builder().build()).parseString(json), lines, reader);
        } catch (YamlEngineException | IllegalArgumentException broken) {
            return false;
        }
    }

    private static boolean walk(Iterable<Event> events, List<Line> lines, Consumer<FlatObject> reader) {
        Deque<Level> open = new ArrayDeque<>();
        FlatObject object = new FlatObject(new HashMap<>(), lines.get(0).place());
        for (Event event : events) {
            if (event instanceof CollectionStartEvent && open.size() == DEEPEST) {
                return false;
            } else if (event instanceof CollectionStartEvent) {
                if (open.size() == 1) {
                    int line = event.getStartMark().orElseThrow().getLine();
                    object = new FlatObject(
                            new HashMap<>(),
                            lines.get(Math.min(line, lines.size() - 1)).place());
                }
                String path = open.isEmpty() ? "" : open.element().pathOfNextValue();
                object.at(path);
                open.push(new Level(path, event instanceof MappingStartEvent));
            } else if (event instanceof CollectionEndEvent) {
                open.pop();
                if (open.isEmpty()) {
                    return true;
                } else if (open.size() == 1) {
                    reader.accept(object);
                }
            } else if (event instanceof ScalarEvent scalar && !open.isEmpty()) {
                object.add(open.element(), scalar);
            }
        }
        return false;
    }

    private void add(Level level, ScalarEvent scalar) {
        if (level.isObject && level.key == null) {
            level.key = scalar.getValue();
            return;
        }
        List<String> found = at(level.pathOfNextValue());
        if (!scalar.isPlain() || !scalar.getValue().equals("null")) {
            found.add(scalar.getValue());
        }
    }

    private List<String> at(String path) {
        return values.computeIfAbsent(path, first -> new ArrayList<>());
    }

    boolean has(String path) {
        return values.containsKey(path);
    }

    List<String> all(String path) {
        return values.getOrDefault(path, List.of());
    }

    @Nullable
    String text(String path) {
        return all(path).isEmpty() ? null : all(path).get(0);
    }

    String textOrEmpty(String path) {
        return Objects.requireNonNullElse(text(path), "");
    }
}
