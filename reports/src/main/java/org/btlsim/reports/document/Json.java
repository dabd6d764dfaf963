package org.btlsim.reports.document;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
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
public interface Json {
    Json text(String name, @Nullable String value);

    Json number(String name, long value);

    /** A whole value is written without a fraction. */
    Json number(String name, double value);

    Json number(String name, @Nullable Number value);

    Json flag(String name, @Nullable Boolean value);

    Json texts(String name, Iterable<String> values);

    Json object(String name, Consumer<Json> fields);

    /** A list with one object for each item. */
    <T> Json array(String name, Iterable<? extends T> items, BiConsumer<Json, T> fields);

    default Json unknown(String name) {
        return text(name, null);
    }

    default Json bytes(String name, @Nullable Size size) {
        return size == null ? unknown(name) : number(name, size.bytes());
    }

    default Json mbps(String name, @Nullable Bandwidth rate) {
        return rate == null ? unknown(name) : number(name, rate.toMbps());
    }

    default Json seconds(String name, @Nullable Time time) {
        return time == null ? unknown(name) : number(name, time.seconds());
    }

    /** The {@code findings} list that every command's JSON has; a key that does not apply is left out. */
    default Json findings(List<Finding> findings) {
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
}
