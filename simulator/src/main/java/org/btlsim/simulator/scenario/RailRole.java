package org.btlsim.simulator.scenario;

import java.util.Locale;
import java.util.stream.Stream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;

/** What a site keeps a rail for. Open MPI does not know, and uses any rail that its lists allow. */
public enum RailRole {
    MPI,
    MANAGEMENT,
    STORAGE;

    public static RailRole parse(String text) {
        for (RailRole role : values()) {
            if (role.label().equalsIgnoreCase(text)) {
                return role;
            }
        }
        throw new BadInputException(
                Spelling.quote(text) + " is not a role",
                Spelling.didYouMean(
                        text, Stream.of(values()).map(RailRole::label).toList()));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
