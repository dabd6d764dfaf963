package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Timeline;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.timing.Delivery;
import org.btlsim.simulator.units.Size;

/** One message, step by step, with the real numbers. */
record Walkthrough(Simulation simulation, Message message) {

    /** Of the simulation's last message; empty if there is none or its split is not known. */
    static Optional<Walkthrough> ofLast(Simulation simulation) {
        List<Message> messages = simulation.messages();
        return !simulation.knowsSplits()
                ? Optional.empty()
                : Optional.of(new Walkthrough(simulation, messages.get(messages.size() - 1)));
    }

    void addTo(Document.Builder page) {
        page.heading("A message of " + message.size() + ", step by step").steps(steps());
        if (hasTimeline()) {
            page.chart(this::timeline);
        }
    }

    List<String> steps() {
        List<String> steps = new ArrayList<>(simulation.steps(message));
        message.transfer()
                .ifPresent(transfer -> steps.add("Time. The message has arrived after " + transfer.time()
                        + ", limited by " + transfer.bottleneck() + "."));
        return steps;
    }

    /** False if a rate is unknown. */
    boolean hasTimeline() {
        return message.transfer().isPresent();
    }

    /** What each rail does while the message is under way. Needs {@link #hasTimeline}. */
    Timeline timeline() {
        List<Delivery.Span> spans = message.transfer().orElseThrow().spans();
        List<Timeline.Lane> lanes = new ArrayList<>();
        for (String rail : MessageTable.carryingRails(simulation)) {
            List<Timeline.Span> own = spans.stream()
                    .filter(span -> span.stripe().near().name().equals(rail))
                    .map(this::span)
                    .toList();
            lanes.add(new Timeline.Lane(rail, SimulationCharts.colourOf(simulation, rail), own));
        }
        return new Timeline(
                "A message of " + message.size() + " by " + message.protocol().label(), lanes);
    }

    private Timeline.Span span(Delivery.Span span) {
        Stripe stripe = span.stripe();
        double from = span.start().seconds();
        double to = span.end().seconds();
        if (stripe.bytes() == 0) {
            return Timeline.Span.handshake(from, to, "header");
        }
        String how = message.protocol() == Protocol.EAGER
                ? "eager"
                : stripe.kind().name().toLowerCase(Locale.ROOT);
        return Timeline.Span.payload(
                from, to, how + " " + Size.ofBytes(stripe.bytes()).toRoundedString());
    }
}
