package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.audit.rules.Catalogue;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxValue;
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
        UcxConfiguration ucx = new UcxConfiguration(setup.ucxVersion(), List.of());
        return Stream.concat(
                        job.winners()
                                .filter(winner -> !catalogue.ignores(winner, job))
                                .map(winner -> of(winner, job)),
                        job.winners(Namespace.UCX).flatMap(winner -> ofUcx(winner, job, ucx).stream()))
                .sorted(Comparator.comparing(FinalValue::name))
                .toList();
    }

    /** A rate or a time is shown as written, since a bare number would lose its unit. */
    private static Optional<FinalValue> ofUcx(Entry winner, JobSettings job, UcxConfiguration ucx) {
        return ucx.variable(winner.name()).map(variable -> {
            UcxValue value = ucx.read(winner.setting()).orElseThrow();
            boolean isRefused = winner.resolved() && value instanceof UcxValue.Invalid;
            String shown = variable.type().matches(".*bandwidth|time.*") ? winner.text() : value.shown();
            return new FinalValue(
                    winner, winner.resolved() && !isRefused ? shown : null, isRefused, losersTo(winner, job));
        });
    }

    private static List<Entry> losersTo(Entry winner, JobSettings job) {
        List<Entry> losers = new ArrayList<>(job.losersTo(winner));
        Collections.reverse(losers);
        return losers;
    }

    private static FinalValue of(Entry winner, JobSettings job) {
        Value value = winner.resolved() ? new ValueReader(job.release()).read(winner.name(), winner.text()) : null;
        String shown = value instanceof Value.Text text ? text.shown() : null;
        return new FinalValue(
                winner,
                value instanceof Value.Whole whole ? whole.shown() : shown,
                value instanceof Value.Refused,
                losersTo(winner, job));
    }

    public String name() {
        return winner.name();
    }
}
