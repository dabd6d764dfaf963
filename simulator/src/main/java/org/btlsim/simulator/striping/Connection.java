package org.btlsim.simulator.striping;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Size;

/** Two ranks as Open MPI connects them, one sending and one receiving. Immutable; a {@link Job} sends over it. */
public final class Connection {
    private final Endpoint sender;
    private final Endpoint receiver;
    private final boolean sameHost;

    private Connection(Endpoint sender, Endpoint receiver, boolean sameHost) {
        this.sender = sender;
        this.receiver = receiver;
        this.sameHost = sameHost;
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
        return sender.knowsWeights() && receiver.knowsWeights();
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

    /** The sender's channel that carries the data when the receiver asks for a put on one of its own. */
    Optional<Channel> answering(Channel asked) {
        // A tcp connection is known by its source address: the module's own if it binds, else the route's.
        Rail source = release().has(StripingTrait.TCP_BINDS_TO_INTERFACE)
                ? asked.module().rail()
                : asked.near();
        return first(sender, channel -> channel.far().name().equals(source.name()));
    }

    /** The receiver's channel that hears what the sender sends on one of its own. */
    Optional<Channel> hearing(Channel sent) {
        return first(receiver, channel -> channel.module().isOn(sent.far()));
    }

    private static Optional<Channel> first(Endpoint side, Predicate<Channel> test) {
        Channel first = null;
        for (List<Weighted> list : List.of(side.send(), side.rdma())) {
            for (Weighted entry : list) {
                if (test.test(entry.channel())
                        && (first == null
                                || entry.module().index() < first.module().index())) {
                    first = entry.channel();
                }
            }
        }
        return Optional.ofNullable(first);
    }
}
