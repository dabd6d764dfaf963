package org.btlsim.reports.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/**
 * Streams the fields of a JSON object. What is unknown (null, NaN or infinite) is written as null.
 *
 * <pre>{@code
 * json.array("rails", rails, (item, rail) -> item.text("name", rail.name()).mbps("link_mbps", rail.link()))
 *         .findings(findings);
 * }</pre>
 */
public final class Json {
    /** Beyond this a double no longer holds every whole number. */
    private static final double LARGEST_EXACT = 0x1p53;

    // Escaping all but ASCII keeps a name's direction marks and C1 controls away from the terminal.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();

    private static final String INDENT = "  ";

    private final JsonGenerator out;

    // Finding a fraction's digits is slow, and long runs of flows end at the same time.
    private double lastFraction = Double.NaN;
    private SerializedString lastDigits = new SerializedString("");

    private Json(JsonGenerator out) {
        this.out = out;
    }

    /** Writes an object with these fields and a line end. The stream is left open. */
    public static void write(Consumer<Json> fields, OutputStream stream) throws IOException {
        try (JsonGenerator out = FACTORY.createGenerator(stream)) {
            out.setPrettyPrinter(layout());
            new Json(out).writeObject(fields);
            out.writeRaw('\n');
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static DefaultPrettyPrinter layout() {
        DefaultIndenter indenter = new DefaultIndenter(INDENT, "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }

    public Json text(String name, @Nullable String value) {
        return value == null ? unknown(name) : field(name, JsonGenerator::writeString, value);
    }

    public Json number(String name, long value) {
        return field(name, (JsonGenerator generator, Long whole) -> generator.writeNumber(whole), value);
    }

    /** A whole value is written without a fraction. */
    public Json number(String name, double value) {
        if (!Double.isFinite(value)) {
            return unknown(name);
        }
        if (value == Math.rint(value) && Math.abs(value) <= LARGEST_EXACT) {
            return number(name, (long) value);
        }
        if (value != lastFraction) {
            lastFraction = value;
            lastDigits = new SerializedString(NumberOutput.toString(value, /* useFastWriter= */ true));
        }
        return field(name, JsonGenerator::writeRawValue, lastDigits);
    }

    public Json number(String name, @Nullable Number value) {
        if (value instanceof Long whole) {
            return number(name, whole.longValue());
        }
        return value == null ? unknown(name) : number(name, value.doubleValue());
    }

    public Json flag(String name, @Nullable Boolean value) {
        return value == null ? unknown(name) : field(name, () -> out.writeBoolean(value));
    }

    public Json texts(String name, Iterable<String> values) {
        return field(name, () -> {
            out.writeStartArray();
            for (String value : values) {
                out.writeString(value);
            }
            out.writeEndArray();
        });
    }

    public Json object(String name, @Nullable Consumer<Json> fields) {
        return fields == null ? unknown(name) : field(name, () -> writeObject(fields));
    }

    /** A list with one object for each item. */
    public <T> Json array(String name, Iterable<? extends T> items, BiConsumer<Json, T> fields) {
        return field(name, () -> {
            out.writeStartArray();
            for (T item : items) {
                out.writeStartObject();
                fields.accept(this, item);
                out.writeEndObject();
            }
            out.writeEndArray();
        });
    }

    /** A list that may be very long, with one line for each of that many objects. Their fields must not nest. */
    public Json rows(String name, int count, ObjIntConsumer<Json> fields) {
        return field(name, () -> {
            PrettyPrinter layout = out.getPrettyPrinter();
            String lineBreak = "\n" + INDENT.repeat(out.getOutputContext().getNestingDepth() + 1);
            PrettyPrinter rowStart = new RowStart(lineBreak);
            out.writeStartArray();
            for (int row = 0; row < count; row++) {
                out.setPrettyPrinter(rowStart).writeStartObject();
                out.setPrettyPrinter(null);
                fields.accept(this, row);
                out.writeEndObject();
            }
            out.setPrettyPrinter(layout).writeEndArray();
        });
    }

    public Json unknown(String name) {
        return field(name, out::writeNull);
    }

    public Json bytes(String name, @Nullable Size size) {
        return size == null ? unknown(name) : number(name, size.bytes());
    }

    public Json mbps(String name, @Nullable Bandwidth rate) {
        return rate == null ? unknown(name) : number(name, rate.toMbps());
    }

    public Json seconds(String name, @Nullable Time time) {
        return time == null ? unknown(name) : number(name, time.seconds());
    }

    /** The {@code findings} list that every command's JSON has; a key that does not apply is left out. */
    public Json findings(List<Finding> findings) {
        return array("findings", findings, Json::finding);
    }

    private void finding(Finding finding) {
        text("rule", finding.rule());
        text("severity", finding.severity().label());
        text("message", finding.message());
        finding.rail().ifPresent(rail -> text("rail", rail));
        finding.parameter().ifPresent(parameter -> text("parameter", parameter));
        finding.place().ifPresent(place -> text("file", place.file()));
        finding.place().filter(Place::hasLine).ifPresent(place -> number("line", place.line()));
        finding.consequence().ifPresent(consequence -> text("consequence", consequence.label()));
        finding.fix().ifPresent(fix -> text("fix", fix));
    }

    private void writeObject(Consumer<Json> fields) throws IOException {
        out.writeStartObject();
        fields.accept(this);
        out.writeEndObject();
    }

    private Json field(String name, Writing value) {
        return field(name, (generator, writing) -> writing.run(), value);
    }

    /** The value is passed in because a lambda that captures it would be allocated for every cell of a long table. */
    private <T> Json field(String name, ValueWriter<T> writer, T value) {
        try {
            out.writeFieldName(name);
            writer.write(out, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Starts each object of a list on a line of its own. */
    private static final class RowStart extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;

        private final SerializedString first;
        private final SerializedString next;

        RowStart(String lineBreak) {
            first = new SerializedString(lineBreak);
            next = new SerializedString("," + lineBreak);
        }

        @Override
        public void beforeArrayValues(JsonGenerator out) throws IOException {
            out.writeRaw(first);
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
            out.writeRaw(next);
        }
    }

    private interface ValueWriter<T> {
        void write(JsonGenerator out, T value) throws IOException;
    }

    private interface Writing {
        void run() throws IOException;
    }
}
