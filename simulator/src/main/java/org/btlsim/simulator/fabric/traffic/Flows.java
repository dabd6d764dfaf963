package org.btlsim.simulator.fabric.traffic;

import java.util.Arrays;
import org.btlsim.simulator.fabric.topology.HostIndex;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * Traffic between the hosts of one scenario, which are known by their numbers. A flow is a count of like messages, sent
 * as a stream by each of one or more pairs of ranks. Kept in arrays, as there may be a million.
 */
public final class Flows {
    /** Enough for an all-to-all on 1,024 hosts. */
    public static final int LIMIT = 1 << 20;

    /** Keeps every total, headers included, within a {@link Size}. */
    private static final double MOST_BYTES = 1e18;

    /**
     * Where flows come from, in words for a report.
     *
     * @param name of a file or a pattern
     * @param scope the hosts that a pattern runs on; empty for other traffic
     * @param detail the ranks and sizes; it may be empty
     * @param seed null unless the pattern is random
     */
    public record Origin(
            String name,
            String scope,
            String detail,
            @Nullable Long seed) {
        /** Short enough for a chart. */
        public String title() {
            return scope.isEmpty() ? name : name + " on " + scope;
        }

        public String description() {
            return title()
                    + (detail.isEmpty() ? "" : ", with " + detail)
                    + (seed == null ? "" : " (seed " + seed + ")");
        }
    }

    private final HostIndex hosts;
    private Origin origin = new Origin("", "", "", null);
    private int[] from = {};
    private int[] to = {};
    private long[] bytes = {};
    private long[] counts = {};
    private long[] rankPairs = {};
    private int size;
    private boolean inLongRun;

    private Flows(HostIndex hosts) {
        this.hosts = hosts;
    }

    public static Builder among(Scenario scenario) {
        return new Builder(new Flows(new HostIndex(scenario)));
    }

    public HostIndex hosts() {
        return hosts;
    }

    public Origin origin() {
        return origin;
    }

    public int size() {
        return size;
    }

    public int from(int flow) {
        return from[flow];
    }

    public int to(int flow) {
        return to[flow];
    }

    /** Of one message. */
    public long bytes(int flow) {
        return bytes[flow];
    }

    /** The messages that each pair of ranks sends. */
    public long count(int flow) {
        return counts[flow];
    }

    /** How many pairs of ranks send it at the same time. */
    public long rankPairs(int flow) {
        return rankPairs[flow];
    }

    /** The smallest count of any flow. */
    public long fewestMessages() {
        return Arrays.stream(counts, 0, size).min().orElse(0);
    }

    /** Whether the flows are parts of longer streams, so that not even a single message is the first of its job. */
    boolean areInLongRun() {
        return inLongRun;
    }

    /** Of all of its messages, from all of its ranks. */
    public double totalBytes(int flow) {
        return (double) bytes[flow] * (double) counts[flow] * (double) rankPairs[flow];
    }

    /** Collects flows in order, and refuses an unknown host or too much traffic as bad input. It builds once. */
    public static final class Builder {
        private final Flows flows;
        private double totalBytes;

        private Builder(Flows flows) {
            this.flows = flows;
        }

        public HostIndex hosts() {
            return flows.hosts;
        }

        Builder inLongRun() {
            flows.inLongRun = true;
            return this;
        }

        /** A stream of that many messages, or one message, between one pair of ranks. */
        public Builder add(String sender, String receiver, Size message, long count) {
            return add(hosts().numberOf(sender), hosts().numberOf(receiver), message, count, 1);
        }

        /** The same between hosts given by number, for that many pairs of ranks at once. Both numbers are at least 1. */
        public Builder add(int sender, int receiver, Size message, long count, long rankPairs) {
            int flow = flows.size;
            if (flow == flows.from.length) {
                grow();
            }
            flows.from[flow] = sender;
            flows.to[flow] = receiver;
            flows.bytes[flow] = message.bytes();
            flows.counts[flow] = count;
            flows.rankPairs[flow] = rankPairs;
            // An empty message still has a header.
            totalBytes += (double) Math.max(message.bytes(), 1_000) * (double) count * (double) rankPairs;
            if (totalBytes > MOST_BYTES) {
                throw new BadInputException(
                        "the traffic is past the limit of an exabyte", "give smaller sizes or counts");
            }
            flows.size++;
            return this;
        }

        private void grow() {
            if (flows.size == LIMIT) {
                throw new BadInputException(
                        "this flow is past the limit of " + Numbers.grouped(LIMIT) + " flows",
                        "keep the flows of one phase of the job, or give like flows once, with a count");
            }
            int room = Math.max(1024, 2 * flows.size);
            flows.from = Arrays.copyOf(flows.from, room);
            flows.to = Arrays.copyOf(flows.to, room);
            flows.bytes = Arrays.copyOf(flows.bytes, room);
            flows.counts = Arrays.copyOf(flows.counts, room);
            flows.rankPairs = Arrays.copyOf(flows.rankPairs, room);
        }

        public Flows build(Origin origin) {
            flows.origin = origin;
            return flows;
        }
    }
}
