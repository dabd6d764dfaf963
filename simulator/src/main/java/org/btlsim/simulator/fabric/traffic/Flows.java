package org.btlsim.simulator.fabric.traffic;

import java.util.Arrays;
import org.btlsim.simulator.fabric.topology.HostIndex;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;

/** Messages between the hosts of one scenario, which are known by their numbers. Kept in arrays, as there may be a million. */
public final class Flows {
    /** Enough for an all-to-all on 1,024 hosts. */
    public static final int LIMIT = 1 << 20;

    private final HostIndex hosts;
    private final int[] from;
    private final int[] to;
    private final long[] bytes;

    private Flows(Builder builder) {
        hosts = builder.hosts;
        from = Arrays.copyOf(builder.from, builder.size);
        to = Arrays.copyOf(builder.to, builder.size);
        bytes = Arrays.copyOf(builder.bytes, builder.size);
    }

    public static Builder among(Scenario scenario) {
        return new Builder(new HostIndex(scenario));
    }

    public HostIndex hosts() {
        return hosts;
    }

    public int size() {
        return from.length;
    }

    public int from(int flow) {
        return from[flow];
    }

    public int to(int flow) {
        return to[flow];
    }

    public long bytes(int flow) {
        return bytes[flow];
    }

    /** Collects flows in order, and refuses an unknown host or one flow too many as bad input. */
    public static final class Builder {
        private static final int FIRST_CAPACITY = 1024;

        private final HostIndex hosts;
        private int[] from = new int[FIRST_CAPACITY];
        private int[] to = new int[FIRST_CAPACITY];
        private long[] bytes = new long[FIRST_CAPACITY];
        private int size;

        private Builder(HostIndex hosts) {
            this.hosts = hosts;
        }

        public HostIndex hosts() {
            return hosts;
        }

        public Builder add(String sender, String receiver, Size message) {
            return add(hosts.numberOf(sender), hosts.numberOf(receiver), message);
        }

        Builder add(int sender, int receiver, Size message) {
            if (size == LIMIT) {
                throw new BadInputException(
                        "this flow is past the limit of " + Numbers.grouped(LIMIT) + " flows",
                        "keep the flows of one phase of the job, or add up those between the same hosts");
            }
            if (size == from.length) {
                from = Arrays.copyOf(from, 2 * size);
                to = Arrays.copyOf(to, 2 * size);
                bytes = Arrays.copyOf(bytes, 2 * size);
            }
            from[size] = sender;
            to[size] = receiver;
            bytes[size++] = message.bytes();
            return this;
        }

        public Flows build() {
            return new Flows(this);
        }
    }
}
