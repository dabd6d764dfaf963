package org.btlsim.simulator.release;

/** The bits of {@code btl_<name>_flags}, in the order in which Open MPI prints them. */
public enum BtlFlag implements Trait {
    SEND(0x1, "send", ".."),
    PUT(0x2, "put", ".."),
    GET(0x4, "get", ".."),
    SEND_INPLACE(0x8, "inplace", ".."),
    SIGNALED(0x4000, "signaled", ".."),
    ATOMIC_OPS(0x8000, "atomics", ".."),
    ATOMIC_FOPS(0x10000, "fetching-atomics", ".."),
    SINGLE_ADD_PROCS(0x20000, "static", ".."),
    CUDA_PUT(0x400, "cuda-put", "..5.0"),
    CUDA_GET(0x800, "cuda-get", "..5.0"),
    CUDA_COPY_ASYNC_SEND(0x1000, "cuda-async-send", "..5.0"),
    CUDA_COPY_ASYNC_RECV(0x2000, "cuda-async-recv", "..5.0"),
    ACCELERATOR_PUT(0x400, "accelerator-put", "5.0.."),
    ACCELERATOR_GET(0x800, "accelerator-get", "5.0.."),
    ACCELERATOR_COPY_ASYNC_SEND(0x1000, "accelerator-async-send", "5.0.."),
    ACCELERATOR_COPY_ASYNC_RECV(0x2000, "accelerator-async-recv", "5.0.."),
    FAILOVER_SUPPORT(0x200, "failover", ".."),
    NEED_ACK(0x10, "need-ack", ".."),
    NEED_CSUM(0x20, "need-csum", ".."),
    HETEROGENEOUS_RDMA(0x100, "hetero-rdma", ".."),
    RDMA_FLUSH(0x80000, "rdma-flush", "4.0.."),
    PUT_AM(0x100000, "put-am", "5.0.."),
    GET_AM(0x200000, "get_am", "5.0.."),
    ATOMIC_AM_FOP(0x400000, "atomic-am", "5.0.."),
    RDMA_REMOTE_COMPLETION(0x800000, "rdma-remote-completion", "5.0.."),
    /** No release has a word for it, so those that take words refuse it. */
    RDMA_MATCHED(0x40, "rdma-matched", "");

    private final int bit;
    private final String word;
    private final String releases;

    BtlFlag(int bit, String word, String releases) {
        this.bit = bit;
        this.word = word;
        this.releases = releases;
    }

    /** Whether the flags claim an operation both natively and by active messages, which Open MPI refuses. */
    public static boolean conflict(long flags) {
        return (PUT.isIn(flags) && PUT_AM.isIn(flags))
                || (GET.isIn(flags) && GET_AM.isIn(flags))
                || (ATOMIC_FOPS.isIn(flags) && ATOMIC_AM_FOP.isIn(flags));
    }

    public int bit() {
        return bit;
    }

    public String word() {
        return word;
    }

    public boolean isIn(long flags) {
        return (flags & bit) != 0;
    }

    /** The releases whose list of flag words has this one. */
    @Override
    public String releases() {
        return releases;
    }
}
