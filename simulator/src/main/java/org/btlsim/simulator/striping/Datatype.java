package org.btlsim.simulator.striping;

/** The layout of a message in memory, on both ranks. */
public enum Datatype {
    CONTIGUOUS,
    /** Has gaps, so it must be packed and cannot go by RDMA. */
    STRIDED
}
