package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.audit.rules.Catalogue;
import org.btlsim.simulator.mca.Value;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.jspecify.annotations.Nullable;

/**
 * What a name comes to in a launch.
 *
 * @param value as Open MPI reads it; null if it cannot be known or is refused
 * @param losers strongest first
 */
public record FinalValue(Entry winner, @Nullable String value, boolean isRefused, List<Entry> losers) {
    /** In alphabetical order, without the names that the release lacks. */
    static List<FinalValue> of(JobSettings job, Setup setup) {
        Catalogue catalogue = new Catalogue(setup);
        return job.winners()
                .filter(winner -> !catalogue.lacks(winner.name()))
                .sorted(Comparator.comparing(Entry::name))
                .map(winner -> of(winner, job))
                .toList();
    }

    private static FinalValue of(Entry winner, JobSettings job) {
        List<Entry> losers = new ArrayList<>(job.losersTo(winner));
        Collections.reverse(losers);
        Value value = winner.resolved() ? new ValueReader(job.release()).read(winner.name(), winner.text()) : null;
        String shown = value instanceof Value.Text text ? text.shown() : null;
        return new FinalValue(
                winner,
                value instanceof Value.Whole whole ? whole.shown() : shown,
                value instanceof Value.Refused,
                losers);
    }

    public String name() {
        return winner.name();
    }
}
