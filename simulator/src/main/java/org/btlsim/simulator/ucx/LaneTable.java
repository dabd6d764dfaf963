package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.striping.Hazard;
import org.jspecify.annotations.Nullable;

/** The lanes that one rank makes to its peer ({@code ucp/wireup/select.c}). */
public final class LaneTable {
    private final UcxRank rank;
    private final List<DevicePair> pairs;
    private final List<UcxLane> lanes = new ArrayList<>();
    private @Nullable LanePass bulkPass;

    private LaneTable(UcxRank rank, List<DevicePair> pairs) {
        this.rank = rank;
        this.pairs = pairs;
        DevicePair first = DevicePair.best(pairs, pair -> 1 / pair.smallMessageTime(), this::rankForFirstLane);
        if (first != null) {
            lanes.add(new UcxLane(0, first, -1, 0, 0));
            addBulkLanes(first);
            addCopyLanes(first);
        }
    }

    /** The rank that connects first sees all of its peer's devices. */
    static LaneTable ofSender(UcxRank sender, UcxRank receiver) {
        return new LaneTable(sender, DevicePair.between(sender, receiver, receiver.devices()));
    }

    /** The peer is told only of the devices that these lanes use. */
    LaneTable answeredBy(UcxRank receiver) {
        List<UcxDevice> told = new ArrayList<>(rank.devices());
        told.removeIf(device -> lanes.stream().noneMatch(lane -> isSame(lane.near(), device)));
        return new LaneTable(receiver, DevicePair.between(receiver, rank, told));
    }

    private static boolean isSame(UcxDevice one, UcxDevice other) {
        return one.transport() == other.transport() && one.name().equals(other.name());
    }

    /** The adapter's priority counts before any bandwidth. */
    private double rankForFirstLane(DevicePair pair) {
        double bandwidth = rank.has(UcxTrait.BANDWIDTH_BREAKS_FIRST_LANE_TIE) ? (float) pair.slowerShare() : 0;
        return pair.priority() * 1e13 + bandwidth;
    }

    private void addBulkLanes(DevicePair first) {
        UcxOptions options = rank.options();
        if (options.scheme() == UcxOptions.Scheme.AM && rank.has(UcxTrait.NO_BULK_LANES_FOR_AM)) {
            return;
        }
        List<DevicePair> able = pairsThat(UcxTransport::canGet);
        boolean getsOnly = options.scheme() == UcxOptions.Scheme.GET
                || (options.scheme() == UcxOptions.Scheme.AUTO
                        && rank.has(UcxTrait.PREFERS_LANES_THAT_GET)
                        && !able.isEmpty());
        bulkPass = new LanePass(rank, LanePass.Role.BULK, getsOnly ? able : pairsThat(UcxTransport::canPut));
        if (first.transport() == UcxTransport.DC_MLX5
                && first.near().port().isNdr()
                && rank.has(UcxTrait.DC_SPARES_FIRST_LANE)) {
            lanes.set(0, new UcxLane(0, first, 0, 0, 0));
            bulkPass.spare(first);
        }
        add(LanePass.Role.BULK, bulkPass.run(limitsBulkLanes() ? options.rendezvousRails() : mostLanes()));
    }

    /** Whether {@code UCX_MAX_RNDV_RAILS} limits the lanes that are made, rather than those that a protocol takes. */
    boolean limitsBulkLanes() {
        return !rank.options().newProtocols() || !rank.has(UcxTrait.UNLIMITED_BULK_LANES);
    }

    private List<DevicePair> pairsThat(Predicate<UcxTransport> can) {
        return pairs.stream().filter(pair -> can.test(pair.transport())).toList();
    }

    private void addCopyLanes(DevicePair first) {
        UcxOptions options = rank.options();
        if (options.eagerRails() < 2) {
            return;
        }
        int limit = Math.max(options.eagerRails(), options.newProtocols() ? options.rendezvousRails() : 0);
        LanePass pass = new LanePass(rank, LanePass.Role.COPY, pairs);
        boolean afresh = options.newProtocols() && rank.has(UcxTrait.COPY_LANES_PICKED_AFRESH);
        add(LanePass.Role.COPY, afresh ? pass.run(limit) : pass.taking(first).run(limit - 1));
    }

    /** A pick that equals an existing lane only gives it the new role. */
    private void add(LanePass.Role role, LanePass pass) {
        for (LanePass.Pick pick : pass.kept()) {
            UcxLane same = lanes.stream()
                    .filter(lane -> isSame(lane.near(), pick.pair().near())
                            && isSame(lane.far(), pick.pair().far())
                            && (lane.path() < 0 || lane.path() == pick.path()))
                    .findFirst()
                    .orElse(null);
            if (same != null) {
                lanes.set(same.number(), given(same, role, pick));
            } else if (lanes.size() < mostLanes()) {
                lanes.add(given(new UcxLane(lanes.size(), pick.pair(), pick.path(), 0, 0), role, pick));
            } else {
                return;
            }
        }
    }

    /** The list of copy lanes starts with the first lane, which leaves it no place for the last. */
    private UcxLane given(UcxLane lane, LanePass.Role role, LanePass.Pick pick) {
        return role == LanePass.Role.COPY && lane.number() == mostLanes() - 1 ? lane : lane.with(role, pick);
    }

    int mostLanes() {
        return rank.has(UcxTrait.AT_MOST_6_LANES) ? 6 : rank.has(UcxTrait.AT_MOST_16_LANES) ? 16 : 64;
    }

    public UcxRank rank() {
        return rank;
    }

    /** Empty if no device reaches the peer. */
    public List<UcxLane> lanes() {
        return lanes;
    }

    /** The lane of small messages and handshakes. */
    public UcxLane first() {
        return lanes.get(0);
    }

    public List<DevicePair> pairs() {
        return pairs;
    }

    /** Null if the scheme asks for no bulk lanes. */
    @Nullable
    LanePass bulkPass() {
        return bulkPass;
    }

    /**
     * The bulk lanes that can put or get. On verbs that takes a key for the far adapter, which the peer sends only for
     * the adapters of its own lanes.
     */
    List<UcxLane> able(Predicate<UcxTransport> can, LaneTable peer) {
        return lanes.stream()
                .filter(lane -> lane.isBulk() && can.test(lane.pair().transport()))
                .filter(lane -> lane.far().isTcp() || peer.hasKeyFor(lane.far()))
                .toList();
    }

    private boolean hasKeyFor(UcxDevice device) {
        return lanes.stream()
                .anyMatch(lane -> lane.near().domain().equals(device.domain())
                        && (lane.isBulk() || rank.options().newProtocols()));
    }

    /** Whether it has lanes, and a way to set them up: RC needs another transport for that. */
    boolean connects() {
        return !lanes.isEmpty() && (connectedLanes().isEmpty() || pairs.stream().anyMatch(this::canSetUp));
    }

    private boolean canSetUp(DevicePair pair) {
        return !pair.transport().isReliablyConnected()
                || rank.opens(UcxTransport.UD_VERBS, pair.near().rail())
                || rank.opens(UcxTransport.UD_MLX5, pair.near().rail());
    }

    /** The lanes for which the peer must make a queue pair too. */
    private List<UcxLane> connectedLanes() {
        return lanes.stream()
                .filter(lane -> lane.pair().transport().isReliablyConnected())
                .toList();
    }

    /** Each RC lane of the answer takes one of this table's on the same port ({@code ucp_wireup_match_p2p_lanes}). */
    @Nullable
    Hazard mismatchWith(LaneTable answer) {
        // By name, since linking a device's equals would be a tenth of a short run.
        Function<UcxDevice, String> key = device -> device.name() + " " + device.transport();
        List<String> free = new ArrayList<>(
                connectedLanes().stream().map(UcxLane::near).map(key).toList());
        if (answer.connectedLanes().size() < free.size()) {
            return UcxHazard.FEWER_LANES;
        }
        for (UcxLane lane : answer.connectedLanes()) {
            if (!free.remove(key.apply(lane.far()))) {
                return UcxHazard.MORE_LANES;
            }
        }
        return null;
    }
}
