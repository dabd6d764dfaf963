package org.btlsim.scenarios.inventory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.input.Place;

/**
 * A heading and the lines below it, up to the next heading or prompt.
 *
 * @param host the one that the prompt above names; empty if there is none
 */
record Stanza(String host, TranscriptLine heading, List<TranscriptLine> body) {
    /** The text after {@code key:} on the first line that has it. */
    Optional<String> field(String key) {
        return body.stream()
                .map(TranscriptLine::text)
                .filter(text -> text.regionMatches(true, 0, key + ":", 0, key.length() + 1))
                .map(text -> text.substring(key.length() + 1).strip())
                .findFirst();
    }

    /** The same; empty if no line has it. */
    String text(String key) {
        return field(key).orElse("");
    }

    /** A field's value, if it has this form. */
    Optional<Matcher> field(String key, Pattern form) {
        return field(key).map(form::matcher).filter(Matcher::matches);
    }

    /** The first group of the first match on any line, the heading included. */
    Optional<String> find(Pattern pattern) {
        return lines().map(line -> pattern.matcher(line.text()))
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .findFirst();
    }

    /** The stanzas within this one, such as an adapter's ports. */
    List<Stanza> parts(Pattern subheading) {
        List<Stanza> parts = new ArrayList<>();
        for (TranscriptLine line : body) {
            if (line.match(subheading).isPresent()) {
                parts.add(new Stanza(host, line, new ArrayList<>()));
            } else if (!parts.isEmpty()) {
                parts.get(parts.size() - 1).body.add(line);
            }
        }
        return parts;
    }

    Stream<TranscriptLine> lines() {
        return Stream.concat(Stream.of(heading), body.stream());
    }

    Place place() {
        return heading.place();
    }

    Place end() {
        return body.isEmpty() ? place() : body.get(body.size() - 1).place();
    }
}
