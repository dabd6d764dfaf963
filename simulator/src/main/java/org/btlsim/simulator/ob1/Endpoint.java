package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.ob1.btl.Pairing;
import org.btlsim.simulator.ob1.btl.RailLoss;
import org.btlsim.simulator.ob1.btl.Rank;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.ConnectionMethod;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.DeclaredRail;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Time;

/** One rank's view of one peer: its send, eager and RDMA lists ({@code bml_r2.c}) and ob1's limits. */
public final class Endpoint implements Side {
    private static final int DEFAULT_RAIL_CAP = 4;
    private static final int DEFAULT_SEND_DEPTH = 3;
    private static final int DEFAULT_PUT_DEPTH = 4;

    private final Rank rank;
    private final Pairing pairing;
    private final boolean misreadsList;
    private final List<RailLoss> losses;
    private final Set<BtlModule> pairedByFirstUse = new HashSet<>();
    private final Map<String, Idle> idle;
    private final List<Channel> channels;
    private final List<Weighted> send;
    private final List<Weighted> eager;
    private final List<Weighted> rdma;
    private final Set<BtlModule> eagerModules;
    private final Set<BtlModule> rdmaModules;
    private final long lowestLatency;
    private final boolean leavesPinned;
    private final boolean usesAllRdma;
    private final int maxRdma;
    private final int maxSend;
    private final int sendDepth;
    private final int putDepth;

    Endpoint(Rank rank, Rank peer, boolean sameHost) {
        this.rank = rank;
        this.idle = new HashMap<>(rank.selection().idle());
        pairing = new Pairing(rank, peer, sameHost);
        channels = pairing.channels();
        misreadsList = pairing.misreadsList();
        losses = new ArrayList<>(rank.selection().losses());
        pairing.lostToOrder().ifPresent(loss -> {
            losses.add(loss);
            loss.rails().forEach(rail -> idle.put(rail.name(), Idle.of(Idle.Reason.LOST, loss.why())));
        });
        for (Channel channel : channels) {
            if (channel.module().connectionMethod(rank.configuration()).orElse(null) == ConnectionMethod.OOB) {
                pairedByFirstUse.add(channel.module());
            }
        }
        channels.sort(Comparator.comparingLong(channel -> -channel.component().exclusivity()));
        List<Channel> senders = mostExclusiveSenders(channels);
        send = Weighted.weigh(senders);
        lowestLatency = senders.stream()
                .mapToLong(channel -> channel.module().latency().number())
                .min()
                .orElse(0);
        eager = send.stream().filter(this::hasLowestLatency).toList();
        rdma = rank.release().has(StripingTrait.SEPARATE_RDMA_LIST)
                ? Weighted.weigh(channels.stream().filter(this::joinsRdmaList).toList())
                : send.stream().filter(entry -> entry.component().hasRdma()).toList();
        eagerModules = modulesIn(eager);
        rdmaModules = modulesIn(rdma);
        leavesPinned = rank.leavesPinned();
        usesAllRdma = !rank.release().has(StripingTrait.RDMA_NEEDS_LOWEST_LATENCY)
                || rank.configuration().isTrue("pml_ob1_use_all_rdma");
        maxRdma = limit("pml_ob1_max_rdma_per_request", DEFAULT_RAIL_CAP);
        maxSend = limit("pml_ob1_max_send_per_range", DEFAULT_RAIL_CAP);
        sendDepth = limit("pml_ob1_send_pipeline_depth", DEFAULT_SEND_DEPTH);
        putDepth = limit("pml_ob1_recv_pipeline_depth", DEFAULT_PUT_DEPTH);
        recordIdleRails(peer);
    }

    /** For ob1's own moves and rules, which are given no other kind of connection. */
    public static Endpoint senderOf(Connection connection) {
        return Ob1Connection.of(connection).sender();
    }

    public static Stream<Endpoint> bothOf(Connection connection) {
        return Ob1Connection.of(connection).endpoints().stream();
    }

    private List<Channel> mostExclusiveSenders(List<Channel> byExclusivity) {
        List<Channel> senders = new ArrayList<>();
        for (Channel channel : byExclusivity) {
            if (channel.component().canSend(rank.release())
                    && (senders.isEmpty()
                            || channel.component().exclusivity()
                                    == senders.get(0).component().exclusivity())) {
                senders.add(channel);
            }
        }
        return senders;
    }

    /** A module that one-sided traffic could use joins whatever its exclusivity. */
    private boolean joinsRdmaList(Channel channel) {
        Component component = channel.component();
        boolean oneSided =
                component.has(BtlFlag.PUT) && component.has(BtlFlag.GET) && component.has(BtlFlag.ATOMIC_FOPS);
        return oneSided || (component.hasRdma() && send.stream().anyMatch(entry -> entry.module() == channel.module()));
    }

    private void recordIdleRails(Rank peer) {
        for (BtlModule module : rank.modules()) {
            Rail rail = module.rail();
            if (send.stream().noneMatch(entry -> entry.module().isOn(rail))) {
                boolean paired =
                        channels.stream().anyMatch(channel -> channel.module().isOn(rail));
                idle.putIfAbsent(rail.name(), paired ? outranked(module.component()) : unpaired(module, peer));
            }
        }
    }

    private Idle outranked(Component component) {
        if (!component.canSend(rank.release())) {
            return new Idle(
                    Idle.Reason.CANNOT_SEND,
                    component.name() + " lacks the send flag, so ob1 sends nothing over it",
                    rank.configuration().winner(component.parameter("flags")).orElse(null));
        }
        Component winner = send.get(0).component();
        return new Idle(
                Idle.Reason.OUTRANKED,
                winner.name() + " reaches the peer with a higher exclusivity (" + winner.exclusivity() + " against "
                        + component.exclusivity() + ")",
                rank.configuration().winner(component.parameter("exclusivity")).orElse(null));
    }

    private Idle unpaired(BtlModule module, Rank peer) {
        Optional<Rail> detour = rank.host().detourOf(module.rail());
        if (!rank.release().has(StripingTrait.TCP_PAIRS_BY_POSITION) && detour.isPresent()) {
            return Idle.of(
                    Idle.Reason.NO_PEER,
                    "Linux routes its subnet through " + detour.get().name() + ", and this release follows the routes");
        }
        boolean mayBeRouted = send.isEmpty()
                && module.kind().usesSockets()
                && !peer.socketModules().isEmpty();
        return Idle.of(
                Idle.Reason.NO_PEER,
                "the rank on " + peer.host().name() + " has no "
                        + module.component().name() + " module left that it can pair with"
                        + (mayBeRouted ? " (if a route joins two subnets, give their rails one subnet label)" : ""));
    }

    private int limit(String parameter, int fallback) {
        long set = rank.configuration().number(parameter).orElse(fallback);
        return (int) Math.max(0, Math.min(set, Integer.MAX_VALUE));
    }

    private boolean hasLowestLatency(Weighted entry) {
        return entry.module().latency().number() == lowestLatency;
    }

    private static Set<BtlModule> modulesIn(List<Weighted> list) {
        return list.stream().map(Weighted::module).collect(Collectors.toSet());
    }

    /** Whether openib leaves its counterpart open until one of the ranks first uses it. */
    public boolean pairsByFirstUse(Channel channel) {
        return !pairedByFirstUse.isEmpty() && pairedByFirstUse.contains(channel.module());
    }

    /** Those of the peer's channels that a request from one of this rank's may end on, in port order. */
    List<Channel> candidatesFor(Channel channel, Endpoint peer) {
        return peer.channels.stream()
                .filter(other -> peer.pairsByFirstUse(other) && pairing.shareNetwork(channel.near(), other.near()))
                .toList();
    }

    /** Whether the rank polls a channel's BTL. Up to 1.10 it forgets one that lost on exclusivity. */
    boolean listensOn(Channel channel) {
        return rank.release().has(StripingTrait.SEPARATE_RDMA_LIST)
                || channel.component().exclusivity() == send.get(0).component().exclusivity();
    }

    /** Whether the hosts' MX NICs differ in a way that mx does not survive reliably. */
    public boolean misreadsList() {
        return misreadsList;
    }

    /** The rails that are left out although no list asked for that. */
    public List<RailLoss> losses() {
        return losses;
    }

    /** Whether what the rank does hangs on memory that Open MPI never set. */
    boolean isUndefined() {
        return misreadsList || losses.stream().anyMatch(loss -> !loss.isCertain());
    }

    boolean isInEagerList(Channel channel) {
        return eagerModules.contains(channel.module());
    }

    boolean isInRdmaList(Channel channel) {
        return rdmaModules.contains(channel.module());
    }

    public Rank rank() {
        return rank;
    }

    @Override
    public Host host() {
        return rank.host();
    }

    @Override
    public Configuration configuration() {
        return rank.configuration();
    }

    @Override
    public List<Rail> rails() {
        return rank.rails();
    }

    @Override
    public List<Remark> caveats() {
        return rank.selection().caveats();
    }

    @Override
    public Optional<DeclaredRail> declared(Rail rail) {
        return rank.moduleOn(rail).map(module -> {
            Declared bandwidth = module.bandwidth();
            return new DeclaredRail(
                    bandwidth.origin() == Declared.Origin.UNKNOWN
                            ? null
                            : Bandwidth.ofMbps((double) bandwidth.number()),
                    bandwidth.origin().label(),
                    Time.ofMicros((double) module.latency().number()));
        });
    }

    @Override
    public boolean carries(Rail rail) {
        return Stream.concat(send.stream(), rdma.stream().filter(this::isUsable))
                .anyMatch(entry -> entry.channel().near().name().equals(rail.name()));
    }

    @Override
    public Optional<String> whyIgnored(Setting setting) {
        return rank.modules().stream()
                .flatMap(module -> Stream.of(module.bandwidth(), module.latency()))
                .filter(figure -> figure.origin() == Declared.Origin.OVERWRITTEN && setting.equals(figure.setting()))
                .map(figure -> "detection overwrites it with " + figure.number())
                .findFirst();
    }

    @Override
    public Optional<String> bandwidthParameter(Rail rail) {
        return parameterOf(rail, BtlModule::bandwidth, "_bandwidth");
    }

    @Override
    public Optional<String> latencyParameter(Rail rail) {
        return parameterOf(rail, BtlModule::latency, "_latency");
    }

    /** One that beats what is set now; or else the BTL's own, which may have no effect. */
    private Optional<String> parameterOf(Rail rail, Function<BtlModule, Declared> figure, String ending) {
        return rank.moduleOn(rail).stream()
                .flatMap(module -> rank.parametersOnlyFor(module, figure).stream())
                .findFirst()
                .or(() -> Optional.of("btl_" + rail.btl() + ending));
    }

    /** All that reach the peer, kept or not, in the order of their modules. */
    public List<Channel> channels() {
        return channels;
    }

    /** The modules that carry send fragments, heaviest first. */
    public List<Weighted> send() {
        return send;
    }

    /** Those of the send list with the lowest latency. They carry short messages and first fragments. */
    public List<Weighted> eager() {
        return eager;
    }

    public List<Weighted> rdma() {
        return rdma;
    }

    /** Whether ob1 lets a member of the RDMA list carry messages. */
    public boolean isUsable(Weighted rdmaEntry) {
        return usesAllRdma || isInEagerList(rdmaEntry.channel());
    }

    /** Empty if the rail has a module in the send list. */
    @Override
    public Optional<Idle> idle(Rail rail) {
        return Optional.ofNullable(idle.get(rail.name()));
    }

    /** The send weight, summed over the rail's modules. */
    @Override
    public double weight(Rail rail) {
        double weight = 0;
        for (Weighted entry : send) {
            weight += entry.module().isOn(rail) ? entry.weight() : 0;
        }
        return weight;
    }

    @Override
    public boolean knowsWeights() {
        return !isUndefined()
                && (send.size() == 1
                        || send.stream()
                                .noneMatch(entry -> entry.module().bandwidth().origin() == Declared.Origin.UNKNOWN));
    }

    public boolean leavesPinned() {
        return leavesPinned;
    }

    /** The most rails that the RDMA part of one message may use. */
    public int maxRdma() {
        return maxRdma;
    }

    /** The most rails that the send fragments of one message may use. */
    public int maxSend() {
        return maxSend;
    }

    /** Send fragments under way at once. */
    public int sendDepth() {
        return sendDepth;
    }

    /** Puts under way at once. */
    public int putDepth() {
        return putDepth;
    }

    /** A longer message that is not put whole is pipelined. */
    public long pipelineThreshold() {
        long largest = 0;
        for (Weighted entry : rdma) {
            largest = Math.max(largest, entry.component().pipelineThreshold());
        }
        return largest;
    }

    /** The end of a pipelined message, which goes as send fragments. */
    public long pipelineTail() {
        long largest = 0;
        for (Weighted entry : rdma) {
            largest = Math.max(largest, entry.component().pipelineSendLength());
        }
        return largest;
    }
}
