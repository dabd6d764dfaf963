package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.btl.Rank;
import org.btlsim.simulator.ob1.btl.StartUp;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Cabling;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.startup.ConnectionMethod;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.DeadEnd;
import org.btlsim.simulator.striping.Evidence;
import org.btlsim.simulator.striping.Job;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.striping.Route;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Two ranks as ob1 connects them: an endpoint on each. */
public final class Ob1Connection implements Connection {
    private final PmlChoice pml;
    private final Endpoint sender;
    private final Endpoint receiver;

    private final boolean overrunsEndpoints;
    private final Cabling cabling;
    private @Nullable List<DeadEnd> deadEnds;

    private Ob1Connection(Endpoint sender, Endpoint receiver, PmlChoice pml, Cabling cabling) {
        this.cabling = cabling;
        this.sender = sender;
        this.receiver = receiver;
        this.pml = pml;
        this.overrunsEndpoints = overruns(sender, receiver) || overruns(receiver, sender);
    }

    /** For ob1's own moves and rules, which are given no other kind. */
    public static Ob1Connection of(Connection connection) {
        return (Ob1Connection) connection;
    }

    /** With one host as both ends, the two ranks run on that host. */
    public static Ob1Connection between(Scenario scenario, Host from, Host to, PmlChoice pml) {
        boolean sameHost = from.name().equals(to.name());
        Rank sending = Rank.of(from, scenario.configurationOf(from.group()), sameHost);
        Rank receiving = Rank.of(to, scenario.configurationOf(to.group()), sameHost);
        return new Ob1Connection(
                new Endpoint(sending, receiving, sameHost),
                new Endpoint(receiving, sending, sameHost),
                pml,
                new Cabling(scenario));
    }

    @Override
    public Ob1Connection reversed() {
        return new Ob1Connection(receiver, sender, pml, cabling);
    }

    @Override
    public Endpoint sender() {
        return sender;
    }

    @Override
    public Endpoint receiver() {
        return receiver;
    }

    @Override
    public PmlChoice pml() {
        return pml;
    }

    @Override
    public List<Route> routes() {
        return sender.send().stream().map(Weighted::route).toList();
    }

    @Override
    public List<Route> otherRoutes() {
        List<Route> routes =
                new ArrayList<>(sender.rdma().stream().map(Weighted::route).toList());
        for (Weighted entry : sender.send()) {
            if (sender.pairsByFirstUse(entry.channel())) {
                sender.candidatesFor(entry.channel(), receiver)
                        .forEach(far -> routes.add(new Route(entry.channel().near(), far.near(), 0)));
            }
        }
        return routes;
    }

    /** The most of the receiver's ports that a request from one of the sender's may end on. */
    public int mostPortsPairedByFirstUse() {
        return sender.channels().stream()
                .filter(sender::pairsByFirstUse)
                .mapToInt(channel -> sender.candidatesFor(channel, receiver).size())
                .max()
                .orElse(0);
    }

    /** A stripe that openib sends to another port than its counterpart in the peer's list. */
    public Optional<Stripe> crossedStripe(LongRun run) {
        return run.cycle().stream()
                .flatMap(split -> split.stripes().stream())
                .filter(stripe -> stripe.bytes() > 0 && isCrossed(stripe))
                .findFirst();
    }

    private boolean isCrossed(Stripe stripe) {
        List<Channel> own = sender.channels().stream()
                .filter(channel ->
                        sender.pairsByFirstUse(channel) && channel.module().isOn(stripe.near()))
                .toList();
        return !own.isEmpty()
                && own.stream()
                        .noneMatch(channel ->
                                channel.far().name().equals(stripe.far().name()));
    }

    @Override
    public boolean isUndefined() {
        return sender.isUndefined() || receiver.isUndefined();
    }

    public List<Endpoint> endpoints() {
        return List.of(sender, receiver);
    }

    @Override
    public Optional<Remark> obstacle() {
        boolean underOb1 = pml.isModelled();
        return StartUp.obstacle(sender.rank(), underOb1)
                .or(() -> StartUp.obstacle(receiver.rank(), underOb1))
                .or(() -> Optional.ofNullable(pml.obstacle()));
    }

    @Override
    public boolean hasPath() {
        return !sender.send().isEmpty() && !receiver.send().isEmpty();
    }

    @Override
    public List<DeadEnd> deadEnds() {
        if (deadEnds == null) {
            deadEnds = carriesMessages() && !isOnOneHost() ? new DeadEnds(sender, receiver, cabling).all() : List.of();
        }
        return deadEnds;
    }

    @Override
    public Evidence evidence() {
        boolean openibLostBySource = !release().has(StripingTrait.VERBS_RECORDED)
                && sender.losses().stream()
                        .anyMatch(loss -> loss.rule() != RuleId.IDLE_RAIL
                                && loss.rails().get(0).isRdma());
        return hasPath() && !isOnOneHost() && !isUndefined() && !openibLostBySource
                ? Evidence.weakest(sender.send().stream().map(entry -> evidenceFor(entry.module())))
                : Evidence.FROM_SOURCE;
    }

    /** Of the releases with oob only that way of connecting was run, and iWARP in none. */
    private Evidence evidenceFor(BtlModule module) {
        BtlKind kind = module.kind();
        if (kind.usesSockets()) {
            return release().has(StripingTrait.TCP_RECORDED) ? Evidence.RECORDED : Evidence.FROM_SOURCE;
        }
        boolean verbs = release().has(StripingTrait.VERBS_RECORDED)
                && module.rail().layer() != LinkLayer.IWARP
                && module.connectionMethod(sender.configuration())
                        .filter(method ->
                                method == ConnectionMethod.OOB || !release().has(StripingTrait.VERBS_HAS_OOB))
                        .isPresent();
        boolean mx = release().has(StripingTrait.MX_RECORDED) && kind.peers() == BtlKind.Peers.BY_POSITION;
        return verbs || mx ? Evidence.SOFTWARE_ADAPTERS : Evidence.FROM_SOURCE;
    }

    @Override
    public Job newJob() {
        if (!hasPath()) {
            throw new IllegalStateException("No BTL connects the two ranks");
        }
        return new Ob1Job(this);
    }

    @Override
    public List<Split> otherSplits(Size size, Datatype datatype) {
        List<Split> splits = IntStream.range(0, sender.eager().size())
                .mapToObj(turns -> new Ob1Job(this).afterTurns(turns).send(size, datatype))
                .toList();
        return splits.stream().anyMatch(split -> split.protocol() == Protocol.EAGER) ? splits : List.of();
    }

    @Override
    public List<Size> thresholds() {
        Set<Size> sizes = new TreeSet<>();
        for (Weighted entry : sender.eager()) {
            sizes.add(Size.ofBytes(
                    Math.max(0, entry.component().eagerLimit() - release().headerBytes())));
        }
        for (Endpoint side : List.of(sender, receiver)) {
            side.rdma()
                    .forEach(entry -> sizes.add(Size.ofBytes(entry.component().pipelineThreshold())));
        }
        return List.copyOf(sizes);
    }

    boolean overrunsEndpoints() {
        return overrunsEndpoints;
    }

    /** tcp keeps room for one endpoint more than the peer has modules, and does not check ({@code btl_tcp_proc.c}). */
    private static boolean overruns(Endpoint side, Endpoint peer) {
        long paired = side.channels().stream().filter(Channel::isTcp).count();
        long tried = Math.min(paired + 1, side.rank().socketModules().size());
        return side.rank().release().has(StripingTrait.TCP_PAIRS_BY_POSITION)
                && tried > peer.rank().socketModules().size() + 1;
    }
}
