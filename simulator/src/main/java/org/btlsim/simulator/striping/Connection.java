package org.btlsim.simulator.striping;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.btl.Pairing;
import org.btlsim.simulator.ob1.btl.Rank;
import org.btlsim.simulator.ob1.btl.StartUp;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Size;

/** Two ranks as Open MPI connects them, one sending and one receiving. Immutable; a {@link Job} sends over it. */
public final class Connection {
    private final Endpoint sender;
    private final Endpoint receiver;
    private final boolean sameHost;
    private final boolean overrunsEndpoints;
    private final boolean knowsWeights;

    private Connection(Endpoint sender, Endpoint receiver, boolean sameHost) {
        this.sender = sender;
        this.receiver = receiver;
        this.sameHost = sameHost;
        this.overrunsEndpoints = overruns(sender, receiver) || overruns(receiver, sender);
        this.knowsWeights = sender.knowsWeights() && receiver.knowsWeights();
    }

    /** With one host as both ends, the two ranks run on that host. */
    public static Connection between(Scenario scenario, Host from, Host to) {
        boolean sameHost = from.name().equals(to.name());
        Rank sending = new Rank(from, scenario.configurationOf(from.group()), sameHost);
        Rank receiving = new Rank(to, scenario.configurationOf(to.group()), sameHost);
        return new Connection(
                new Endpoint(sending, receiving, sameHost), new Endpoint(receiving, sending, sameHost), sameHost);
    }

    public Connection reversed() {
        return new Connection(receiver, sender, sameHost);
    }

    public Endpoint sender() {
        return sender;
    }

    public Endpoint receiver() {
        return receiver;
    }

    public Release release() {
        return sender.rank().release();
    }

    public boolean isOnOneHost() {
        return sameHost;
    }

    public PmlChoice pml() {
        PmlChoice mine = PmlChoice.of(sender.rank());
        PmlChoice theirs = PmlChoice.of(receiver.rank());
        return mine.outcome().compareTo(theirs.outcome()) >= 0 ? mine : theirs;
    }

    /** What stops MPI_Init on either rank. */
    public Optional<Remark> obstacle() {
        boolean underOb1 = pml().outcome() != PmlChoice.Outcome.RIVAL;
        return StartUp.obstacle(sender.rank(), underOb1).or(() -> StartUp.obstacle(receiver.rank(), underOb1));
    }

    /** Whether each rank has a BTL that reaches the other. */
    public boolean hasPath() {
        return !sender.send().isEmpty() && !receiver.send().isEmpty();
    }

    /** Whether the job starts, ob1 may carry it, and there is a path. Only then can messages be split. */
    public boolean carriesMessages() {
        return hasPath()
                && pml().outcome() != PmlChoice.Outcome.RIVAL
                && obstacle().isEmpty();
    }

    /** False if the split depends on a rate that the scenario does not give. */
    public boolean knowsWeights() {
        return knowsWeights;
    }

    /** Whether splits of this BTL and release series were compared with real jobs. */
    public boolean isRecorded() {
        return hasPath()
                && !sameHost
                && release().has(StripingTrait.TCP_RECORDED)
                && sender.send().stream()
                        .allMatch(entry -> entry.component().name().equals("tcp"));
    }

    /** A job that has sent nothing yet. Needs {@link #hasPath}. */
    public Job newJob() {
        if (!hasPath()) {
            throw new IllegalStateException("No BTL connects the two ranks");
        }
        return new Job(this);
    }

    /** The sizes after which the protocol can change. */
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
        long tried = Math.min(paired + 1, Pairing.modulesOf(side.rank(), "tcp").size());
        return side.rank().release().has(StripingTrait.TCP_PAIRS_BY_POSITION)
                && tried > Pairing.modulesOf(peer.rank(), "tcp").size() + 1;
    }
}
