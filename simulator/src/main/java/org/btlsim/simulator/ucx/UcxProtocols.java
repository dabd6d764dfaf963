package org.btlsim.simulator.ucx;

/** One of UCX's two implementations of tagged sends. Neither keeps state: a size always splits the same way. */
sealed interface UcxProtocols permits OldProtocols, NewProtocols {
    /** Of an eager message that is sent whole. */
    int WHOLE_HEADER = 8;

    /** Of the first fragment of a longer eager message. */
    int FIRST_HEADER = 24;

    /** Of its other fragments, and of every fragment of a rendezvous that is copied. */
    int FRAGMENT_HEADER = 16;

    static UcxProtocols between(LaneTable sender, LaneTable receiver) {
        return sender.rank().options().newProtocols()
                ? new NewProtocols(sender, receiver)
                : new OldProtocols(sender, receiver);
    }

    /** A send that makes a rendezvous from that threshold on. */
    UcxSend send(long length, boolean contiguous, long threshold);
}
