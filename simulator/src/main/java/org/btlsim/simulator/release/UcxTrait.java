package org.btlsim.simulator.release;

/** How versions of UCX differ. Each trait holds from one series to another, both included. */
public enum UcxTrait {
    /** No build of it was at hand. */
    NOT_RECORDED(21, 21),

    // ucs/config/parser.c and ucp/core/ucp_context.c
    READS_ON_AND_OFF(15),
    /** In {@code UCX_NET_DEVICES}, an adapter's name stands for all of its ports. */
    DEVICE_WITHOUT_PORT(21),
    DEVICE_RANGES(22),

    // Devices: uct/tcp, uct/ib/base and ucs/sys/topo
    SORTS_INTERFACES(16),
    /** NUMA distance d costs d x 10 ns. Before, (d - 10) x 20 ns. */
    NUMA_LATENCY_FROM_ZERO(15),
    /** The ports of one PCI function count as one device when paths are counted. */
    PORTS_SHARE_PATHS(14),
    /** A bonded RoCE port has the bandwidth of all its members. Before, of one. */
    BOND_ADDS_BANDWIDTH(14),
    KNOWS_XDR(20),
    ROCE_NEEDS_ROUTE(19),
    TCP_NEEDS_ROUTE(20),

    // Lanes: ucp/wireup/select.c
    /** A pair's latency is the mean of both ends'. Before, the larger. */
    MEAN_LATENCY(14),
    /** Each path that is taken lowers a device's bandwidth for the next pick. */
    USED_PATHS_LOWER_SCORE(14),
    /** The faster end of a pair adds a little to a copy lane's score, as it always did to a bulk lane's. */
    FASTER_END_HELPS_COPY_LANE(14),
    DROPS_SLOW_LANES(14),
    /** With the scheme auto, bulk lanes are those that can get, if any can. Later, all. */
    PREFERS_LANES_THAT_GET(13, 13),
    AT_MOST_6_LANES(13, 13),
    AT_MOST_16_LANES(13, 17),
    AT_MOST_4_ADAPTERS(13, 15),
    /** The new protocols get every lane, and apply {@code UCX_MAX_RNDV_RAILS} themselves. */
    UNLIMITED_BULK_LANES(15),
    NO_BULK_LANES_FOR_AM(18),
    /** The new protocols pick copy lanes as if the first lane did not exist. */
    COPY_LANES_PICKED_AFRESH(18),
    BANDWIDTH_BREAKS_FIRST_LANE_TIE(22),
    /** DC at NDR speed keeps the first lane for small messages, and makes another on its device. */
    DC_SPARES_FIRST_LANE(17),

    // Protocols: ucp/rndv and ucp/proto
    /** The new protocols are the default, and no longer an experiment. */
    NEW_PROTOCOLS(16),
    /** The new protocols heed {@code UCX_RNDV_SEND_NBR_THRESH}. */
    NEW_PROTOCOLS_KNOW_BLOCKING_SENDS(14),
    /** The old protocols sort lanes in a way that scrambles equal ones. */
    UNSTABLE_SORT(14),
    OLD_PUT_OVER_TCP(13, 18),
    /** A short rendezvous fills the first lanes only. */
    CHUNK_IN_NEW_PROTOCOLS(17),
    /** The cost of a long message goes by the sum of the lanes' fragments. Before, by the smallest. */
    COSTS_WHOLE_ROUNDS(18),
    /** The receiver declines to get over many or distant lanes. */
    DECLINES_COSTLY_GET(13, 17),
    /** The new protocols choose the fastest lanes. Before, the first ones. */
    CHOOSES_FASTEST_LANES(19),
    /** Without a way to send a rendezvous, every message stays eager. */
    STAYS_EAGER_WITHOUT_RENDEZVOUS(19),
    /** The protocols take at most 8 ranks to share a device. */
    CAPS_RANKS_PER_DEVICE(20),
    LEAST_PIECE_OF_64(20);

    private final int first;
    private final int last;

    UcxTrait(int first) {
        this(first, UcxVersion.NEWEST);
    }

    UcxTrait(int first, int last) {
        this.first = first;
        this.last = last;
    }

    boolean holdsIn(int minor) {
        return first <= minor && minor <= last;
    }
}
