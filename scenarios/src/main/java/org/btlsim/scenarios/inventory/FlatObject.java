package org.btlsim.scenarios.inventory;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.btlsim.simulator.input.Place;
import org.jspecify.annotations.Nullable;

/** A JSON object as the values at each path of keys, such as {@code addr_info.local}. Lists add no step to a path. */
record FlatObject(Map<String, List<String>> values, Place place) {
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(16).build())
            .build();

    /** Hands over each whole object of a list, and tells whether the list came to its end. */
    static boolean readList(List<TranscriptLine> lines, Consumer<FlatObject> reader) {
        try (JsonParser parser =
                JSON.createParser(lines.stream().map(TranscriptLine::text).collect(Collectors.joining("\n")))) {
            parser.nextToken();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                int line = parser.currentTokenLocation().getLineNr();
                FlatObject object =
                        new FlatObject(new HashMap<>(), lines.get(line - 1).place());
                object.add("", parser);
                reader.accept(object);
            }
            return true;
        } catch (IOException broken) {
            return false;
        }
    }

    private void add(String path, JsonParser parser) throws IOException {
        List<String> found = values.computeIfAbsent(path, first -> new ArrayList<>());
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                add(path.isEmpty() ? key : path + "." + key, parser);
            }
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                add(path, parser);
            }
        } else if (parser.currentToken() != JsonToken.VALUE_NULL) {
            found.add(parser.getText());
        }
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
