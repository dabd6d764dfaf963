package org.btlsim.simulator;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.text.Bundled;
import org.btlsim.simulator.units.Size;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** One line of a file of cases, or any object inside it. */
@SuppressWarnings("unchecked")
record Case(Map<String, Object> fields) {
    static Stream<Case> in(String file) {
        Load json = new Load(LoadSettings.builder().build());
        return (file.endsWith(".gz") ? unzipped(file) : Bundled.text(Case.class, file))
                .lines()
                .map(line -> new Case((Map<String, Object>) json.loadFromString(line)));
    }

    private static String unzipped(String file) {
        try (InputStream in = new GZIPInputStream(Case.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean has(String key) {
        return fields.get(key) != null;
    }

    String text(String key) {
        return String.valueOf(fields.get(key));
    }

    double number(String key) {
        return ((Number) fields.get(key)).doubleValue();
    }

    Case object(String key) {
        return new Case((Map<String, Object>) fields.get(key));
    }

    List<Object> values(String key) {
        return (List<Object>) fields.getOrDefault(key, List.of());
    }

    List<Case> objects(String key) {
        return values(key).stream()
                .map(item -> new Case((Map<String, Object>) item))
                .toList();
    }

    Scenario scenario() {
        return Scenarios.parse(
                text("id"), new Dump(DumpSettings.builder().build()).dumpToString(fields.get("scenario")));
    }

    List<Size> sizes() {
        return objects("messages").stream()
                .map(message -> Size.ofBytes((long) message.number("size")))
                .toList();
    }

    Query query(List<Size> sizes) {
        return Query.sweep()
                .withSizes(sizes)
                .withDatatype(text("datatype").equals("strided") ? Datatype.STRIDED : Datatype.CONTIGUOUS);
    }

    /** Of a message: the rails that carry something. */
    Map<String, Long> carried() {
        Map<String, Long> carried = new TreeMap<>();
        object("bytes").fields().forEach((rail, bytes) -> carried.put(rail, ((Number) bytes).longValue()));
        carried.values().removeIf(bytes -> bytes == 0);
        return carried;
    }

    @Override
    public String toString() {
        return text("id");
    }
}
