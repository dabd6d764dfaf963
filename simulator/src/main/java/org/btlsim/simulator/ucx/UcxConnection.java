package org.btlsim.simulator.ucx;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Evidence;
import org.btlsim.simulator.striping.Hazard;
import org.btlsim.simulator.striping.Job;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.striping.Route;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Two ranks as UCX connects them when the sender speaks first. */
public final class UcxConnection implements Connection {
    /** The message whose shares are the rails' weights. */
    static final Size LARGE = Size.ofMiB(64);

    private static final long LONGEST_PROBE = 1L << 44;

    private final PmlChoice pml;
    private final LaneTable sending;
    private final LaneTable receiving;
    private final @Nullable SharedMemory memory;
    private final @Nullable UcxProtocols protocols;
    private final @Nullable Hazard hazard;
    private final @Nullable UcxSplit large;
    private final UcxSide sender;
    private @Nullable UcxConnection reversed;
    private @Nullable List<Size> thresholds;
    private @Nullable List<UcxConnection> orders;
    private @Nullable List<Route> knownRoutes;

    private UcxConnection(UcxRank from, UcxRank to, PmlChoice pml) {
        this.pml = pml;
        sending = LaneTable.ofSender(from, to);
        receiving = sending.answeredBy(to);
        memory = from.host().name().equals(to.host().name()) ? SharedMemory.of(from) : null;
        boolean overLanes =
                memory == null && sending.connects() && !receiving.lanes().isEmpty();
        protocols = overLanes ? UcxProtocols.between(sending, receiving) : null;
        hazard = overLanes ? sending.mismatchWith(receiving) : null;
        large = leadsThere() ? send(LARGE, Datatype.CONTIGUOUS) : null;
        sender = new UcxSide(this);
    }

    public static UcxConnection between(Scenario scenario, Host from, Host to, PmlChoice pml) {
        return new UcxConnection(UcxRank.of(scenario, from), UcxRank.of(scenario, to), pml);
    }

    /** An engine is given back only the connections that it made. */
    public static UcxConnection of(Connection connection) {
        return (UcxConnection) connection;
    }

    public LaneTable sending() {
        return sending;
    }

    public LaneTable receiving() {
        return receiving;
    }

    public List<UcxRank> ranks() {
        return List.of(sending.rank(), receiving.rank());
    }

    /** A large contiguous message; empty without a path. */
    public Optional<UcxSplit> large() {
        return hasPath() ? Optional.ofNullable(large) : Optional.empty();
    }

    /** The lanes behind it; empty within one host too. */
    public Optional<UcxSend> largeSend() {
        return large().map(UcxSplit::send);
    }

    Optional<Rail> sharedMemory() {
        return Optional.ofNullable(memory).map(SharedMemory::rail);
    }

    @Override
    public PmlChoice pml() {
        return pml;
    }

    @Override
    public UcxSide sender() {
        return sender;
    }

    @Override
    public UcxSide receiver() {
        return reversed().sender;
    }

    @Override
    public synchronized UcxConnection reversed() {
        if (reversed == null) {
            reversed = new UcxConnection(receiving.rank(), sending.rank(), pml);
            reversed.reversed = this;
        }
        return reversed;
    }

    /** Each rank makes its own lanes, so unlike variables can leave only one of them a way to connect. */
    @Override
    public boolean hasPath() {
        return leadsThere() && reversed().leadsThere();
    }

    private boolean leadsThere() {
        return protocols != null || memory != null;
    }

    @Override
    public Optional<Remark> obstacle() {
        return new UcxStartUp(sending.rank()).refusal().or(() -> new UcxStartUp(receiving.rank()).refusal());
    }

    @Override
    public Job newJob() {
        return this::send;
    }

    @Override
    public List<Split> otherSplits(Size size, Datatype datatype) {
        List<Split> splits = new ArrayList<>();
        if (protocols != null) {
            inAnyOrder().forEach(connection -> splits.addAll(connection.ofAnySend(size, datatype)));
        }
        return splits;
    }

    /** Old versions take interfaces as the kernel has shuffled them, so any of several equal ones may come first. */
    private synchronized List<UcxConnection> inAnyOrder() {
        if (orders == null) {
            UcxRank rank = sending.rank();
            int interfaces =
                    sending.first().near().isTcp() && !rank.has(UcxTrait.SORTS_INTERFACES) ? rank.interfaces() : 1;
            orders = new ArrayList<>(List.of(this));
            for (int places = 1; places < interfaces; places++) {
                orders.add(
                        new UcxConnection(rank.rotated(places), receiving.rank().rotated(places), pml));
            }
            orders.removeIf(connection -> !connection.hasPath());
        }
        return orders;
    }

    /** MPI_Isend makes a rendezvous where a cost model says so, and btlsim knows only the limits that were recorded. */
    private List<Split> ofAnySend(Size size, Datatype datatype) {
        UcxSplit blocking = send(size, datatype);
        if (!UcxOptions.picksThreshold(sending.rank().variables())) {
            return List.of(blocking);
        }
        boolean late =
                sending.first().near().isTcp() && sending.rank().options().newProtocols();
        Size earliest = late ? Size.ofKiB(256) : Size.ofKiB(2);
        Size latest = sending.first().near().isTcp() ? Size.ofMiB(1) : Size.ofKiB(256);
        return List.of(blocking, send(size, datatype, earliest.bytes()), send(size, datatype, latest.bytes()));
    }

    UcxSplit send(Size size, Datatype datatype) {
        return send(size, datatype, sending.rank().options().threshold());
    }

    private UcxSplit send(Size size, Datatype datatype, long threshold) {
        if (memory != null) {
            return memory.send(size, datatype);
        }
        UcxSend send = requireNonNull(protocols).send(size.bytes(), datatype == Datatype.CONTIGUOUS, threshold);
        Stripe.Kind kind = switch (send.protocol()) {
            case RGET -> Stripe.Kind.GET;
            case PUT -> Stripe.Kind.PUT;
            default -> Stripe.Kind.SEND;
        };
        List<Stripe> stripes = new ArrayList<>();
        boolean routed = isRouted(sending.first().pair());
        for (UcxSend.Piece piece : send.pieces()) {
            if (piece.bytes() > 0) {
                add(stripes, kind, routeOf(piece.lane(), send.isByReceiver()), piece.bytes());
                routed &= send.isByReceiver() || isRouted(piece.lane().pair());
            }
        }
        Route first = routeOf(sending.first(), false);
        boolean whole = send.protocol() == Protocol.EAGER && stripes.size() == 1 && joins(stripes.get(0), first);
        if (whole) {
            stripes.clear();
        }
        stripes.add(0, new Stripe(Stripe.Kind.FIRST, first.near(), first.far(), whole ? size.bytes() : 0));
        return new UcxSplit(size, send.protocol(), stripes, hazardOf(send, routed), send);
    }

    /** The paths of one port make one stripe. */
    private static void add(List<Stripe> stripes, Stripe.Kind kind, Route route, long bytes) {
        for (int i = 0; i < stripes.size(); i++) {
            Stripe stripe = stripes.get(i);
            if (joins(stripe, route)) {
                stripes.set(i, new Stripe(kind, route.near(), route.far(), stripe.bytes() + bytes));
                return;
            }
        }
        stripes.add(new Stripe(kind, route.near(), route.far(), bytes));
    }

    private static boolean joins(Stripe stripe, Route route) {
        return stripe.near().name().equals(route.near().name())
                && stripe.far().name().equals(route.far().name());
    }

    private @Nullable Hazard hazardOf(UcxSend send, boolean routed) {
        if (hazard != null || !routed) {
            return hazard != null ? hazard : UcxHazard.UNROUTED_LANE;
        }
        UcxRank rank = sending.rank();
        boolean stuck = rank.options().newProtocols()
                && NewProtocols.rendezvousRails(rank) == 0
                && send.protocol() != Protocol.EAGER;
        return stuck ? UcxHazard.NO_RENDEZVOUS : null;
    }

    /** The rails that a lane's bytes take from the sender to the receiver. */
    private Route routeOf(UcxLane lane, boolean ofReceiver) {
        if (ofReceiver) {
            return new Route(lane.far().rail(), lane.near().rail(), 0);
        }
        Rail near = lane.near().rail();
        Rail far = lane.far().rail();
        return new Route(lane.near().isTcp() ? interfaceTo(near, far).orElse(near) : near, far, 0);
    }

    /** UCX does not bind a socket to its interface, so the bytes leave where the far address is routed. */
    private Optional<Rail> interfaceTo(Rail near, Rail far) {
        return DevicePair.shareSubnet(near, far)
                ? Optional.of(near)
                : sending.rank().host().rails().stream()
                        .filter(rail -> rail.usesIp() && DevicePair.shareSubnet(rail, far))
                        .findFirst();
    }

    /** Networks that differ only by their addresses may have a router between them, so labels alone keep RoCE apart. */
    private boolean isRouted(DevicePair pair) {
        Rail near = pair.near().rail();
        Rail far = pair.far().rail();
        return pair.near().isTcp()
                ? interfaceTo(near, far).isPresent() || !DevicePair.givesNetworks(near, far)
                : Objects.equals(near.subnet(), far.subnet());
    }

    /** Each path of a bonded RoCE port leaves by another member. */
    @Override
    public int membersUsed(Rail bond) {
        long lanes = largeSend().stream()
                .flatMap(send -> send.pieces().stream()
                        .filter(piece -> piece.bytes() > 0)
                        .map(piece -> routeOf(piece.lane(), send.isByReceiver())))
                .filter(route -> route.near().isRdma() && route.near().name().equals(bond.name()))
                .count();
        return (int) Math.max(1, Math.min(lanes, bond.members()));
    }

    @Override
    public synchronized List<Route> routes() {
        if (knownRoutes == null) {
            knownRoutes = List.copyOf(findRoutes());
        }
        return knownRoutes;
    }

    private List<Route> findRoutes() {
        List<Route> routes = new ArrayList<>();
        Set<String> nearTaken = new HashSet<>();
        Set<String> farTaken = new HashSet<>();
        for (Stripe stripe : large == null || !hasPath() ? List.<Stripe>of() : large.stripes()) {
            if (stripe.bytes() > 0) {
                routes.add(new Route(stripe.near(), stripe.far(), (double) stripe.bytes() / (double) LARGE.bytes()));
                nearTaken.add(stripe.near().name());
                farTaken.add(stripe.far().name());
            }
        }
        if (protocols == null || !hasPath()) {
            return routes;
        }
        // Beside RDMA ports, an idle interface is a management network and no part of the ideal.
        List<DevicePair> spare = new ArrayList<>(sending.pairs());
        spare.removeIf(pair -> pair.near().isTcp()
                && !(sending.first().near().isTcp()
                        && DevicePair.shareSubnet(pair.near().rail(), pair.far().rail())));
        List<DevicePair> namesakesFirst = new ArrayList<>(spare);
        namesakesFirst.removeIf(pair -> !pair.near().name().equals(pair.far().name()));
        namesakesFirst.addAll(spare);
        for (DevicePair pair : namesakesFirst) {
            if (!farTaken.contains(pair.far().name())
                    && nearTaken.add(pair.near().name())) {
                farTaken.add(pair.far().name());
                routes.add(new Route(pair.near().rail(), pair.far().rail(), 0));
            }
        }
        return routes;
    }

    @Override
    public List<Route> otherRoutes() {
        List<Route> routes = new ArrayList<>();
        if (protocols != null) {
            sending.lanes().forEach(lane -> routes.add(routeOf(lane, false)));
            receiving.lanes().stream()
                    .filter(lane -> lane.pair().transport().canGet())
                    .forEach(lane -> routes.add(routeOf(lane, true)));
        }
        return routes;
    }

    @Override
    public synchronized List<Size> thresholds() {
        if (thresholds == null) {
            Set<Size> sizes = new TreeSet<>();
            long threshold = memory != null
                    ? memory.threshold()
                    : sending.rank().options().threshold();
            if (hasPath() && threshold < LONGEST_PROBE) {
                sizes.add(Size.ofBytes(Math.max(0, threshold - 1)));
                addChangesFrom(Math.max(1, threshold), sizes);
            }
            thresholds = List.copyOf(sizes);
        }
        return thresholds;
    }

    /** Above the threshold, the protocol changes only where a get becomes possible or tcp's costs cross. */
    private void addChangesFrom(long shortest, Set<Size> sizes) {
        boolean hasCosts = sending.lanes().stream().anyMatch(lane -> lane.near().isTcp());
        long end = hasCosts && sending.rank().options().newProtocols() ? LONGEST_PROBE : UcxDevice.SHORTEST_GET;
        for (long low = shortest; low < end; ) {
            Protocol protocol = protocolAt(low);
            long high = low * 2;
            if (protocolAt(high) != protocol) {
                while (high - low > 1) {
                    long middle = (low + high) / 2;
                    if (protocolAt(middle) == protocol) {
                        low = middle;
                    } else {
                        high = middle;
                    }
                }
                sizes.add(Size.ofBytes(low));
            }
            low = high;
        }
    }

    private Protocol protocolAt(long length) {
        return send(Size.ofBytes(length), Datatype.CONTIGUOUS).protocol();
    }

    @Override
    public Evidence evidence() {
        List<UcxTransport> used =
                sending.lanes().stream().map(lane -> lane.pair().transport()).toList();
        if (protocols == null
                || !hasPath()
                || sending.rank().has(UcxTrait.NOT_RECORDED)
                || sending.lanes().stream()
                        .anyMatch(lane ->
                                !lane.near().isTcp() && lane.near().rail().members() > 1)
                || !List.of(UcxTransport.TCP, UcxTransport.RC_VERBS).containsAll(used)) {
            return Evidence.FROM_SOURCE;
        }
        return used.contains(UcxTransport.RC_VERBS) ? Evidence.SOFTWARE_ADAPTERS : Evidence.RECORDED;
    }
}
