package org.btlsim.simulator.scenario;

import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Labelled;
import org.btlsim.simulator.text.Spelling;

/** What a site keeps a rail for. Open MPI does not know, and uses any rail that its lists allow. */
public enum RailRole implements Labelled {
    MPI,
    MANAGEMENT,
    STORAGE;

    public static RailRole parse(String text) {
        return Labelled.find(values(), text)
                .orElseThrow(() -> new BadInputException(
                        Spelling.quote(text) + " is not a role", Spelling.didYouMean(text, Labelled.labels(values()))));
    }
}
