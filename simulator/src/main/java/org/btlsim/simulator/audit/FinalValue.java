package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.audit.rules.Catalogue;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.UcxValue;
import org.btlsim.simulator.mca.UcxValueReader;
import org.btlsim.simulator.mca.Value;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.UcxVersion;
import org.jspecify.annotations.Nullable;

/**
 * What a name comes to in a launch.
 *
 * @param value as Open MPI reads it; null if it cannot be known or is refused
 * @param losers strongest first
 */
public record FinalValue(Entry winner, @Nullable String value, boolean isRefused, List<Entry> losers) {
    /** In alphabetical order, without the names that the release lacks. */
    static List<FinalValue> of(JobSettings job) {
        Catalogue catalogue = new Catalogue(job.setup());
        // No release has a parameter that is named like a variable of UCX, even where its tables cannot tell.
        Stream<FinalValue> ofOpenMpi = job.winners()
                .filter(winner -> !catalogue.ignores(winner, job) && Namespace.of(winner.name()) != Namespace.UCX)
                .map(winner -> ofMca(winner, job));
        return Stream.concat(ofOpenMpi, job.winners(Namespace.UCX).flatMap(winner -> ofUcx(winner, job).stream()))
                .sorted(Comparator.comparing(FinalValue::name))
                .toList();
    }

    private static FinalValue ofMca(Entry winner, JobSettings job) {
        Value value = new ValueReader(job.release()).read(winner.name(), winner.text());
        String shown = value instanceof Value.Text text ? text.shown() : null;
        return of(winner, value instanceof Value.Whole whole ? whole.shown() : shown, job);
    }

    /** A rate or a time is shown as written, since a bare number would lose its unit. */
    private static Optional<FinalValue> ofUcx(Entry winner, JobSettings job) {
        UcxVersion version = job.setup().ucxVersion();
        return version.variable(winner.name()).map(variable -> {
            UcxValue value = new UcxValueReader(version).read(variable, winner.text());
            String shown = variable.type().matches(".*bandwidth|time.*") ? winner.text() : value.shown();
            return of(winner, value instanceof UcxValue.Invalid ? null : shown, job);
        });
    }

    /** A null value is one that is refused. */
    private static FinalValue of(Entry winner, @Nullable String value, JobSettings job) {
        List<Entry> losers = new ArrayList<>(job.losersTo(winner));
        Collections.reverse(losers);
        return new FinalValue(winner, winner.resolved() ? value : null, winner.resolved() && value == null, losers);
    }

    public String name() {
        return winner.name();
    }
}
