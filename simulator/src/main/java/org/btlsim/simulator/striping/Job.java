package org.btlsim.simulator.striping;

import java.util.List;
import org.btlsim.simulator.units.Size;

/** Blocking sends from one rank to another, in order. */
public interface Job {
    /** Splits the next message. It costs the same whatever the size. */
    Split send(Size size, Datatype datatype);

    /** What earlier messages have left behind. The same state and size give the same split. */
    default List<Integer> state() {
        return List.of();
    }
}
