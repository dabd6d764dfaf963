package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.units.Size;

/** The split of each message: in bytes for sizes that were asked for, in shares for the sweep. */
final class MessageTable {
    /** Shares that differ by less do so only because bytes are whole. */
    private static final double ROUNDING = 0.0005;

    private final Simulation simulation;
    private final List<String> rails;
    private final Optional<Capacity> capacity;
    private final boolean isSweep;
    private final boolean hasTimes;

    private MessageTable(Simulation simulation) {
        this.simulation = simulation;
        this.rails = simulation.connection().knowsWeights() ? carryingRails(simulation) : List.of();
        this.capacity = simulation.timing().capacity();
        this.isSweep = simulation.query().sizes().isEmpty();
        this.hasTimes = simulation.messages().stream()
                .anyMatch(message -> message.time().isPresent());
    }

    static Table of(Simulation simulation) {
        return new MessageTable(simulation).build();
    }

    /** The sender's rails that some message can leave on, in kernel order. */
    static List<String> carryingRails(Simulation simulation) {
        Side sender = simulation.connection().sender();
        return sender.rails().stream().filter(sender::carries).map(Rail::name).toList();
    }

    private Table build() {
        Table.Builder table = Table.builder().caption(caption()).left("Size", "Protocol");
        rails.forEach(table::right);
        if (hasTimes) {
            table.right("Time", "Ideal").left("Limited by");
        }
        List<Message> messages = simulation.connection().isUndefined() ? List.of() : simulation.messages();
        for (int first = 0, last = 0; last < messages.size(); last++) {
            if (!isSweep || last + 1 == messages.size() || !looksAlike(messages.get(first), messages.get(last + 1))) {
                table.row(row(messages.get(first).size(), messages.get(last)));
                first = last + 1;
            }
        }
        return table.build();
    }

    private String caption() {
        String which = simulation.query().isSequence() ? "messages sent in this order" : "a job's first message";
        return isSweep
                ? "Each rail's share of " + which + (hasTimes ? ", with the time at the top of each range" : "")
                : "Bytes on each rail for " + which;
    }

    private boolean looksAlike(Message one, Message next) {
        return one.protocol() == next.protocol()
                && rails.stream().allMatch(rail -> Math.abs(share(one, rail) - share(next, rail)) < ROUNDING);
    }

    private static double share(Message message, String rail) {
        return (double) message.split().bytesOn(rail) / (double) message.size().bytes();
    }

    private List<String> row(Size from, Message message) {
        List<String> row = new ArrayList<>();
        row.add(from.bytes() == message.size().bytes() ? from.toString() : from + " - " + message.size());
        row.add(message.protocol().label());
        for (String rail : rails) {
            long bytes = message.split().bytesOn(rail);
            row.add(isSweep ? Numbers.percent(share(message, rail)) : Long.toString(bytes));
        }
        message.transfer().ifPresent(transfer -> {
            row.add(transfer.time().toString());
            row.add(capacity.map(all -> all.idealTime(message.size()).toString())
                    .orElse("-"));
            row.add(transfer.bottleneck().toString());
        });
        return row;
    }
}
