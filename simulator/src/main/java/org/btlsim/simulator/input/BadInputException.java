package org.btlsim.simulator.input;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Input that btlsim refuses, with its place, the cause and the remedy. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Place place;
    private final String problem;
    private final String remedy;

    /** For code that does not know where its text came from; the caller adds that with {@link #at}. */
    @Internal
    public BadInputException(String problem, String remedy) {
        this(null, problem, remedy);
    }

    @Internal
    public BadInputException(@Nullable Place place, String problem, String remedy) {
        super((place == null ? "" : place + ": ") + problem + "; " + remedy);
        this.place = place;
        this.problem = problem;
        this.remedy = remedy;
    }

    /** The same refusal at a place. One that already has a place keeps it, as it is the more exact. */
    @Internal
    public BadInputException at(Place where) {
        return place == null ? new BadInputException(where, problem, remedy) : this;
    }

    public Optional<Place> place() {
        return Optional.ofNullable(place);
    }

    /** What is wrong, as a clause without a full stop. */
    public String problem() {
        return problem;
    }

    /** What to do about it, as a clause without a full stop. */
    public String remedy() {
        return remedy;
    }
}
