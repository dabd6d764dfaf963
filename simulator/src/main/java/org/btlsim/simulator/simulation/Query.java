package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.application.Counters;
import org.btlsim.simulator.application.Profile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Which messages to simulate, and between which hosts. Immutable. */
public final class Query {
    private static final int MOST_SIZES = 100_000;
    private static final Size LARGEST_SIZE = Size.ofGiB(1 << 20);

    private final List<Size> sizes;
    private final boolean sequence;
    private final Datatype datatype;
    private final @Nullable String from;
    private final @Nullable String to;
    private final @Nullable Profile profile;

    /** None, or those before and after the job. */
    private final List<Counters> counters;

    private Query(
            List<Size> sizes,
            boolean sequence,
            Datatype datatype,
            @Nullable String from,
            @Nullable String to,
            @Nullable Profile profile,
            List<Counters> counters) {
        this.sizes = sizes;
        this.sequence = sequence;
        this.datatype = datatype;
        this.from = from;
        this.to = to;
        this.profile = profile;
        this.counters = counters;
    }

    /** Contiguous messages of 1 B to 64 MiB, each the first of its job, from the first host to the second. */
    public static Query sweep() {
        return new Query(List.of(), false, Datatype.CONTIGUOUS, null, null, null, List.of());
    }

    /**
     * With these sizes in place of the sweep.
     *
     * @throws BadInputException past 100,000 sizes, or for a size above 1 PiB
     */
    public Query withSizes(List<Size> others) {
        if (others.size() > MOST_SIZES) {
            throw new BadInputException(
                    Numbers.count(others.size(), "size") + " are past the limit of " + Numbers.grouped(MOST_SIZES),
                    "ask for fewer at a time");
        }
        for (Size size : others) {
            if (size.compareTo(LARGEST_SIZE) > 0) {
                throw new BadInputException(
                        "a message of " + size + " is past the limit of " + LARGEST_SIZE, "give a smaller size");
            }
        }
        return new Query(List.copyOf(others), sequence, datatype, from, to, profile, counters);
    }

    /** With the messages sent in order in one job, so that each finds the cursors where the last left them. */
    public Query inSequence() {
        return new Query(sizes, true, datatype, from, to, profile, counters);
    }

    public Query withDatatype(Datatype other) {
        return new Query(sizes, sequence, other, from, to, profile, counters);
    }

    /** Between two hosts, or two ranks of one. Null stands for the first host that the other end does not name. */
    public Query between(@Nullable String sender, @Nullable String receiver) {
        return new Query(sizes, sequence, datatype, sender, receiver, profile, counters);
    }

    /** With the messages of a recorded job as well. */
    @Internal
    public Query withProfile(Profile recorded) {
        return new Query(sizes, sequence, datatype, from, to, recorded, counters);
    }

    /** With the sender's counters from before and after a job, to be set beside the prediction. */
    @Internal
    public Query withCounters(Counters before, Counters after) {
        return new Query(sizes, sequence, datatype, from, to, profile, List.of(before, after));
    }

    Optional<Profile> profile() {
        return Optional.ofNullable(profile);
    }

    List<Counters> counters() {
        return counters;
    }

    /** Empty for the sweep. */
    public List<Size> sizes() {
        return sizes;
    }

    public boolean isSequence() {
        return sequence;
    }

    public Datatype datatype() {
        return datatype;
    }

    Host sender(Scenario scenario) {
        return from == null ? firstBut(scenario, to) : Place.of("--from").read(() -> scenario.host(from));
    }

    Host receiver(Scenario scenario) {
        return to == null
                ? firstBut(scenario, sender(scenario).name())
                : Place.of("--to").read(() -> scenario.host(to));
    }

    private static Host firstBut(Scenario scenario, @Nullable String taken) {
        Host first = scenario.host(0);
        return first.name().equals(taken) && scenario.hostCount() > 1 ? scenario.host(1) : first;
    }
}
