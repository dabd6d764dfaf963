package org.btlsim.simulator.striping;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Size;

/** Two ranks as an engine connects them, one sending and one receiving. Immutable; a {@link Job} sends over it. */
public interface Connection {
    /** How it was decided which engine this is. */
    PmlChoice pml();

    Side sender();

    Side receiver();

    Connection reversed();

    /**
     * The ways that large messages have to the peer. The ideal is all of them full, so one that the engine could
     * use but leaves idle is here too, with a weight of 0.
     */
    List<Route> routes();

    /** Any other way that a stripe may take. It is timed, but adds nothing to the ideal. */
    List<Route> otherRoutes();

    /** Whether each rank can reach the other. */
    boolean hasPath();

    /** Whether splits on these transports and this version were compared with real jobs. */
    Evidence evidence();

    /** A job that has sent nothing yet. Needs {@link #hasPath}. */
    Job newJob();

    /**
     * How a message may go in a real program, where the kind of send call and the messages before it are not known, if all
     * messages of its size may go the same one of these ways. None if they take turns as blocking sends do. Needs {@link #hasPath}.
     */
    List<Split> otherSplits(Size size, Datatype datatype);

    /** The sizes after which the protocol can change, in rising order. */
    List<Size> thresholds();

    /** What stops MPI_Init on either rank. */
    Optional<Remark> obstacle();

    /** The routes that lead nowhere. Messages are still split as the engine would try to. */
    default List<DeadEnd> deadEnds() {
        return List.of();
    }

    /** Whether every route is a dead end, so that not even the first message arrives. */
    default boolean isCutOff() {
        return !deadEnds().isEmpty()
                && routes().stream()
                        .allMatch(route -> deadEnds().stream()
                                .anyMatch(end -> end.isCertain()
                                        && end.near().name().equals(route.near().name())));
    }

    default Release release() {
        return sender().configuration().release();
    }

    default List<Side> sides() {
        return List.of(sender(), receiver());
    }

    /** The name of the sender's host. */
    default String from() {
        return sender().host().name();
    }

    /** That of the receiver's. */
    default String to() {
        return receiver().host().name();
    }

    /** Such as "from a to b". */
    default String direction() {
        return "from " + from() + " to " + to();
    }

    default boolean isOnOneHost() {
        return from().equals(to());
    }

    /** Whether the job starts and this engine may carry it, though perhaps not to this peer. */
    default boolean starts() {
        return pml().isModelled() && obstacle().isEmpty();
    }

    /** Only then can messages be split. */
    default boolean carriesMessages() {
        return hasPath() && starts();
    }

    /** Whether the real code goes by memory that it never set, so that no split can be promised. */
    default boolean isUndefined() {
        return false;
    }

    /** False if the split is undefined, or depends on a rate that the scenario does not give. */
    default boolean knowsWeights() {
        return sender().knowsWeights() && receiver().knowsWeights();
    }

    /** How many links of one of the sender's bonds a large message takes. */
    default int membersUsed(Rail bond) {
        return 1;
    }
}
