package org.btlsim.scenarios.script;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Fact;

/** What following one file has noticed, and what it has cost: a few lines that double a variable could fill any memory. */
public final class FileReading {
    private static final long MOST_WORK = 30_000_000;
    private static final int DEEPEST = 100;

    private final Place file;
    private final Set<Fact> facts = new LinkedHashSet<>();
    private long work;
    private int depth;

    public FileReading(Place file) {
        this.file = file;
    }

    /** Counts characters expanded, or the like. */
    void spend(long amount) {
        work += amount;
        if (work > MOST_WORK) {
            throw new BadInputException(
                    file,
                    "its variables, branches and calls expand past the limit of " + MOST_WORK + " characters",
                    "audit the launch lines and their exports alone");
        }
    }

    /** Does something one level deeper. */
    public <T> T nested(Supplier<T> action) {
        if (++depth > DEEPEST) {
            throw new BadInputException(
                    file,
                    "it nests deeper than the limit of " + DEEPEST + " levels",
                    "check that each block is closed");
        }
        T result = action.get();
        depth--;
        return result;
    }

    public Place place(int line) {
        return new Place(file.file(), line);
    }

    public void notice(Fact fact) {
        facts.add(fact);
    }

    List<Fact> facts() {
        return List.copyOf(facts);
    }
}
