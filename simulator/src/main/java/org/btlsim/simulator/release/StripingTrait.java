package org.btlsim.simulator.release;

/** How releases differ in choosing rails and splitting messages. */
public enum StripingTrait implements Trait {
    /** ob1 first tries to send inline, which moves the eager cursor even when it fails. */
    TRIES_INLINE_FIRST("1.8.2.."),
    /** RGET is chosen when the heaviest usable rail has GET. Before, only when it was the only usable one. */
    RGET_FROM_HEAVIEST("1.7.."),
    /** The pipeline threshold is raised for every BTL. Before, only for those with PUT. */
    ALWAYS_RAISES_PIPELINE_THRESHOLD("1.7.."),
    /** The send list needs SEND, and the RDMA list has members and weights of its own. */
    SEPARATE_RDMA_LIST("2.0.."),
    /** Any {@code mpi_leave_pinned} but 0 is on, and without it short messages are registered on the spot. */
    PINNED_UNLESS_ZERO("2.0.."),
    RDMA_NEEDS_LOWEST_LATENCY("2.0.1.."),
    /** A rendezvous is acknowledged on whichever eager module has its turn. Later, on the one that it came in on. */
    ACKNOWLEDGES_ON_NEXT_EAGER_MODULE("..4.0.6 4.1..4.1.1"),
    /** If it came in on a module outside the eager list, it is not acknowledged at all. */
    ACKNOWLEDGES_ONLY_ON_EAGER_MODULE("4.0.6..4.1 4.1.1..5.0.11"),

    /** The items of {@code btl_uct_memory_domains} are regular expressions, and {@code all} means nothing. */
    UCT_DOMAINS_ARE_PATTERNS("6.0.."),

    /** ob1 refuses to start if an eager limit cannot hold its header. */
    CHECKS_EAGER_LIMIT("1.5.."),
    /** The pipeline's parameters are read only for a BTL with PUT, and have older names too. */
    PIPELINE_PARAMETERS_NEED_PUT("..1.7.3"),
    /** A BTL joins the RDMA list for a PUT or GET flag even if it lacks that function. */
    TRUSTS_RDMA_FLAGS("..1.7.3"),
    /** Any {@code mpi_leave_pinned} from 1 up is on, and openib does not pin once the pipeline parameter is written. */
    PINNED_FROM_ONE_UP("..1.7.3"),
    /** Pinning needs malloc hooks, which decide from the environment alone whether to start. */
    HOOKS_READ_ENVIRONMENT("..2.0"),
    /** The hooks' switch is {@code memory_ptmalloc2_disable}, not {@code memory_linux_disable}. */
    HOOKS_ARE_PTMALLOC2("..r23711 1.5.1..1.5.2"),
    /** A get that has to wait for its connection is posted twice. */
    POSTS_WAITING_GET_TWICE("r23711..1.5.1"),
    /** When mx turns pinning on, it leaves out the function that a later {@code free} calls. */
    MX_PINNING_CRASHES_FREE("r23711..1.5.1"),
    /** Splits over mx were compared with real jobs on a stand-in for its library. */
    MX_RECORDED("1.4..1.5 r23711..1.5.1 1.6..1.7"),

    /** Each of {@code btl_tcp_links} gets a connection. Before, a peer's interface was given out once. */
    TCP_LINKS_CONNECT("3.1.."),
    TCP_TAKES_NETWORKS("1.5.."),
    TCP_NETWORK_MEANS_ALL_INSIDE("4.1.3.."),
    TCP_LISTS_CONFLICT("1.5.5.."),
    /** A socket is bound to its module's own interface. */
    TCP_BINDS_TO_INTERFACE("4.0.."),
    /** Modules take the peer's addresses in kernel order, whichever interface they stand for. */
    TCP_PAIRS_BY_POSITION("..5.0"),
    /** Splits over TCP were compared with real jobs. */
    TCP_RECORDED("1.4..1.5 r23711..1.5.1 1.6..1.7 3.1..5.1"),
    /** The monitoring PML writes a histogram of sizes for each peer ({@code common_monitoring.c}). */
    MONITORS_SIZES("3.1.."),

    /** Splits over openib were compared with real jobs on software adapters. */
    VERBS_RECORDED("1.4..1.5 r23711..1.5.1 1.6..1.7 4.1..5.0"),
    /** openib connects through oob, which matches a request by its subnet alone. udcm took its place. */
    VERBS_HAS_OOB("..1.7.4"),
    VERBS_HAS_IBCM("..1.5.5"),
    /** Asked for a connection, the higher rank offers its last free port, not its first. */
    VERBS_OFFERS_LAST_PORT("..r23711 1.5.1..1.5.4"),
    VERBS_REACHES_SELF("2.0..5.0"),
    /** A refused value ends MPI_Init with a crash. */
    VERBS_CRASHES_ON_REFUSED_VALUE("1.6..1.7"),
    /** Both interface lists count even if one is empty, and they stop MPI_Init if {@code btl} names openib. */
    VERBS_BOTH_LISTS_STOP_INIT("1.7.3..5.0"),
    /** Whether an adapter without a module takes the others with it hangs on a counter that nothing sets. */
    VERBS_READS_UNSET_COUNTER("4.0.2..5.0"),
    /** Ranks are bound by default, so openib opens only the adapters nearest to them. */
    VERBS_OPENS_NEAREST("1.8..5.0"),
    VERBS_EARLY_LANE_RATES("1.6..1.7"),
    VERBS_KNOWS_FDR_AND_EDR("1.6.."),
    VERBS_KNOWS_HDR("2.1.4..3.0 3.0.2.."),
    /** The width code of 2x is taken for 16x. Other releases do not know the code. */
    VERBS_TAKES_2X_FOR_16X("3.0.6..3.1 3.1.6..4.0 4.0.3.."),
    VERBS_SKIPS_INFINIBAND("4.0.."),
    /** {@code btl_openib_mtu} beats the table of devices. */
    VERBS_MTU_SETTING_WINS("3.0.6.."),

    /** The priority of pml ucx is 51, not 5. */
    UCX_OUTRANKS_OB1("3.1.."),
    /** pml ucx asks for a transport of {@code pml_ucx_tls}, and yields to ob1 without a device of {@code pml_ucx_devices}. */
    UCX_TESTS_HARDWARE("4.0.6..4.1 4.1.1.."),
    /** mtl ofi takes any provider that is not excluded, and not only psm, psm2 and gni. */
    OFI_TAKES_ANY_PROVIDER("3.0.3..3.1 3.1.3.."),
    /** mtl ofi gives each rank a NIC near it, and not the first. */
    OFI_PICKS_NEAR_NIC("4.1..");

    private final String releases;

    StripingTrait(String releases) {
        this.releases = releases;
    }

    @Override
    public String releases() {
        return releases;
    }
}
