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

    /**
     * A P queue, of which every peer gets its own.
     *
     * @param window credits that are returned at once
     * @param reserve further buffers for the messages that return credits
     */
    record PerPeer(String text, int size, int count, int low, int window, int reserve) implements ReceiveQueue {}

    /**
     * An S or X queue, which all peers share.
     *
     * @param initial the buffers that it starts with; it doubles under load
     */
    record Shared(String text, int size, int count, int low, int initial, boolean xrc) implements ReceiveQueue {}
}
