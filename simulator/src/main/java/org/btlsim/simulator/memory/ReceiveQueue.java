package org.btlsim.simulator.memory;

/** One queue of {@code btl_openib_receive_queues}, with its defaults filled in. */
public sealed interface ReceiveQueue {
    /** As it was written. */
    String text();

    /** Bytes in one buffer. */
    int size();

    /** Buffers in the queue when it is full. */
    int count();

    /** Buffers left when it is refilled. */
    int low();

    /** Further buffers for the messages that return credits. */
    default int reserve() {
        return 0;
    }

    /** Whether it is an X queue. */
    default boolean isXrc() {
        return false;
    }

    /**
     * A P queue, of which every peer gets its own.
     *
     * @param window credits that are returned at once
     */
    record PerPeer(
            String text,
            int size,
            int count,
            int low,
            int window,
            @Override int reserve) implements ReceiveQueue {}

    /**
     * An S or X queue, which all peers share.
     *
     * @param initial the buffers that it starts with; it doubles under load
     */
    record Shared(
            String text,
            int size,
            int count,
            int low,
            int initial,
            @Override boolean isXrc) implements ReceiveQueue {}
}
