package org.btlsim.simulator.memory;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.MemoryTrait;
import org.btlsim.simulator.release.Release;

/**
 * The receive queues that openib sets up on every rail.
 *
 * @param isDefault whether the release built the string itself
 */
public record ReceiveQueues(String text, boolean isDefault, List<ReceiveQueue> queues, Configuration settings) {
    public static final String PARAMETER = "btl_openib_receive_queues";

    public static final String FREE_LIST_MAX = "btl_openib_free_list_max";
    public static final String EAGER_LIMIT = "btl_openib_eager_limit";
    public static final String MAX_SEND_SIZE = "btl_openib_max_send_size";
    static final String BTLS_PER_LID = "btl_openib_btls_per_lid";
    private static final int SMALL_SIZE = 128;
    private static final String SMALL_PER_PEER_QUEUE = "P," + SMALL_SIZE + ",256,192,128";

    /** The queues in force. A string that Open MPI refuses whatever else is set is bad input. */
    public static ReceiveQueues of(Configuration settings) {
        Optional<Setting> set = settings.winner(PARAMETER);
        String text = set.map(Setting::text).orElse(defaultOf(settings));
        try {
            return new ReceiveQueues(text, set.isEmpty(), read(text, settings.release()), settings);
        } catch (BadInputException refusal) {
            throw set.map(setting -> refusal.at(setting.place())).orElse(refusal);
        }
    }

    /** The release's default, which follows the eager limit and the largest send. */
    public static String defaultOf(Configuration settings) {
        Release release = settings.release();
        long eagerLimit = eagerLimit(settings);
        long middle = Long.highestOneBit(eagerLimit / 4);
        String depth = release.has(MemoryTrait.DEEP_SHARED_QUEUES) ? ",1024,1008,64" : ",256,128,32";
        return (release.has(MemoryTrait.ALL_QUEUES_SHARED) ? "S" : "P") + ",128,256,192,128"
                + ":S," + (middle <= 128 ? 1024 : middle) + depth
                + ":S," + eagerLimit + depth
                + ":S," + maxSendSize(settings) + depth;
    }

    private static List<ReceiveQueue> read(String text, Release release) {
        List<ReceiveQueue> queues = Arrays.stream(text.split(":", 0))
                .filter(queue -> !queue.isEmpty())
                .map(queue -> QueueReader.read(queue, release))
                .toList();
        if (queues.isEmpty()) {
            throw new BadInputException("the list of receive queues is empty", "give a queue such as S,65536,256");
        }
        long xrc = queues.stream().filter(ReceiveQueue::isXrc).count();
        if (xrc > 0 && xrc < queues.size()) {
            throw new BadInputException("X queues cannot be mixed with P or S queues", "make all of them X, or none");
        }
        return queues;
    }

    /** The string if it was set, else a setting that the default depends on. */
    public static Optional<Setting> decidedBy(Configuration settings) {
        return Stream.of(PARAMETER, FREE_LIST_MAX, EAGER_LIMIT, MAX_SEND_SIZE)
                .flatMap(name -> settings.winner(name).stream())
                .findFirst();
    }

    /** The settings that keep every fragment within the last queue. */
    public Map<String, String> limitsThatFit() {
        String last = Long.toString(lastSize());
        return new TreeMap<>(
                eagerLimit(settings) > lastSize()
                        ? Map.of(MAX_SEND_SIZE, last, EAGER_LIMIT, last)
                        : Map.of(MAX_SEND_SIZE, last));
    }

    long lastSize() {
        return queues.get(queues.size() - 1).size();
    }

    public static long eagerLimit(Configuration settings) {
        return settings.number(EAGER_LIMIT).orElse(openib(settings.release()).eagerLimit());
    }

    public static long maxSendSize(Configuration settings) {
        return settings.number(MAX_SEND_SIZE).orElse(openib(settings.release()).maxSendSize());
    }

    /** The BTL that has these queues, if the release has it. */
    public static Optional<Btl> btlIn(Release release) {
        return release.btls().stream()
                .filter(btl -> btl.kind().hasReceiveQueues())
                .findFirst();
    }

    private static Btl openib(Release release) {
        return btlIn(release)
                .orElseThrow(() -> new BadInputException(
                        "Open MPI " + release + " has no openib BTL, and so none of its receive queues",
                        "pick a release up to 4.1"));
    }

    /** How many sets of these queues one port has. */
    public int modulesPerRail() {
        return (int) Math.max(
                1, Math.min(Integer.MAX_VALUE, settings.number(BTLS_PER_LID).orElse(1)));
    }

    /** The size of a credit buffer: they are all posted on one queue, and take its size. */
    public int creditSize() {
        boolean skipsShared = settings.release().has(MemoryTrait.CREDITS_ON_PER_PEER_QUEUE);
        return queues.stream()
                .filter(queue -> !skipsShared || queue instanceof ReceiveQueue.PerPeer)
                .mapToInt(ReceiveQueue::size)
                .findFirst()
                .orElse(0);
    }

    /** The layout that the defaults long had: one small per-peer queue, and then these queues' larger ones, shared. */
    public String withSharedQueues() {
        StringJoiner changed = new StringJoiner(":").add(SMALL_PER_PEER_QUEUE);
        for (ReceiveQueue queue : queues) {
            if (queue.size() > SMALL_SIZE) {
                changed.add(
                        queue instanceof ReceiveQueue.PerPeer
                                ? "S," + queue.size() + "," + queue.count() + "," + queue.low()
                                : "S" + queue.text().substring(1));
            }
        }
        return changed.toString();
    }
}
