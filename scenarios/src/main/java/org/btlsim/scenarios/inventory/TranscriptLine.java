package org.btlsim.scenarios.inventory;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.simulator.input.Place;

/** A line without its indent, which pasting does not preserve. */
record TranscriptLine(String text, Place place) {
    Optional<Matcher> match(Pattern pattern) {
        return Optional.of(pattern.matcher(text)).filter(Matcher::matches);
    }

    /** For a line that is known to match. */
    Matcher parts(Pattern pattern) {
        return match(pattern).orElseThrow();
    }

    void reportUnread(Inventory inventory) {
        inventory.unread(place, text);
    }
}
