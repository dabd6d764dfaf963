package org.btlsim.simulator.simulation;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.timing.Delivery;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** One simulated message. */
public final class Message {
    private final Split split;
    private final Connection connection;
    private final @Nullable Delivery transfer;

    Message(Split split, Timing timing) {
        this.split = split;
        this.connection = timing.connection();
        this.transfer = connection.knowsWeights() ? timing.transfer(split).orElse(null) : null;
    }

    public Size size() {
        return split.size();
    }

    public Protocol protocol() {
        return split.protocol();
    }

    /** The payload on each of the sender's rails, idle ones too. Empty if the weights depend on an unknown rate. */
    public Map<String, Size> bytes() {
        Map<String, Size> bytes = new LinkedHashMap<>();
        if (connection.knowsWeights()) {
            for (Rail rail : connection.sender().rails()) {
                bytes.put(rail.name(), Size.ofBytes(split.bytesOn(rail.name())));
            }
        }
        return bytes;
    }

    /** From the start of the send to the end of the receive. Empty if a rail's rate is unknown. */
    public Optional<Time> time() {
        return transfer().map(Delivery::time);
    }

    @Internal
    public Split split() {
        return split;
    }

    @Internal
    public Optional<Delivery> transfer() {
        return Optional.ofNullable(transfer);
    }
}
