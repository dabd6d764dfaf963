package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Timeline;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Endpoint;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.striping.Weighted;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Transfer;
import org.btlsim.simulator.units.Size;

/** One message, step by step, with the real numbers. */
public final class Walkthrough {
    private final Simulation simulation;
    private final Connection connection;
    private final Message message;
    private final Split split;

    private Walkthrough(Simulation simulation, Message message) {
        this.simulation = simulation;
        this.connection = simulation.connection();
        this.message = message;
        this.split = message.split();
    }

    /** Of the simulation's last message; empty if there is none or its split is not known. */
    public static Optional<Walkthrough> ofLast(Simulation simulation) {
        List<Message> messages = simulation.messages();
        return !simulation.knowsSplits()
                ? Optional.empty()
                : Optional.of(new Walkthrough(simulation, messages.get(messages.size() - 1)));
    }

    void addTo(Document.Builder page) {
        page.heading("A message of " + split.size() + ", step by step").steps(steps());
        if (hasTimeline()) {
            page.chart(this::timeline);
        }
    }

    public List<String> steps() {
        List<String> steps = new ArrayList<>(List.of(selection(), weights(), eagerList(), protocol()));
        division(Stripe.Kind.PUT, "The receiver divides the puts").ifPresent(steps::add);
        division(Stripe.Kind.SEND, "The sender divides the send fragments").ifPresent(steps::add);
        message.transfer()
                .ifPresent(transfer -> steps.add("Time. The message has arrived after " + transfer.time()
                        + ", limited by " + transfer.bottleneck() + "."));
        return steps;
    }

    private String selection() {
        Endpoint sender = connection.sender();
        StringBuilder text = new StringBuilder("Rails. Open MPI keeps " + names(sender.send())
                + ": no BTL that reaches the peer has a higher exclusivity than "
                + sender.send().get(0).component().exclusivity() + ".");
        for (Rail rail : sender.rank().rails()) {
            sender.idle(rail).ifPresent(idle -> text.append(" " + rail.name() + " is idle: " + idle.why() + "."));
        }
        return text.toString();
    }

    private String weights() {
        List<Weighted> send = connection.sender().send();
        long total = send.stream()
                .mapToLong(entry -> entry.module().bandwidth().number())
                .sum();
        return "Weights. Each is a declared bandwidth over the sum of all: "
                + send.stream().map(entry -> weight(entry, total, send.size())).collect(Collectors.joining("; ")) + ".";
    }

    private static String weight(Weighted entry, long total, int rails) {
        Declared declared = entry.module().bandwidth();
        String fraction = declared.number() == 0
                ? "declares 0 and gets 1 / " + rails
                : declared.number() + " (" + declared.origin().label() + ") / " + total;
        return name(entry) + " " + fraction + " = " + Numbers.upTo(6, entry.weight());
    }

    private String eagerList() {
        List<Weighted> eager = connection.sender().eager();
        return "Latency. The lowest declared latency is "
                + eager.get(0).module().latency().number() + " us, so short messages and first fragments use "
                + names(eager) + ".";
    }

    private String protocol() {
        Stripe first = split.stripes().get(0);
        String rail = first.near().name();
        long limit = first.chosen().component().eagerLimit();
        int header = connection.release().headerBytes();
        String opening = "Protocol: " + split.protocol().label() + ". ";
        String tooLong = opening + split.size().bytes() + " bytes do not fit one eager fragment";
        return switch (split.reason()) {
            case FITS_ONE_FRAGMENT ->
                opening + split.size().bytes() + " bytes fit one fragment (the eager limit of " + limit + ", less "
                        + header + " for the header), so all of them take " + rail + ", whose turn it is.";
            case RAIL_HAS_GET ->
                tooLong + ". " + rail + " is the heaviest usable RDMA rail and has the get flag, so the receiver reads"
                        + " all of them over it. Nothing is striped.";
            case OFFERED_AND_ACCEPTED ->
                tooLong + ". The buffer is contiguous and both sides may use RDMA on it, so the sender offers it in a"
                        + " header without data, and the receiver asks for puts.";
            case STRIDED -> tooLong + ", and strided data cannot go by RDMA." + rest(first);
            case NOT_OFFERED -> tooLong + ", and the sender " + whyNotWhole(connection.sender()) + rest(first);
            case NOT_ACCEPTED -> tooLong + ", and the receiver " + whyNotWhole(connection.receiver()) + rest(first);
        };
    }

    private static String whyNotWhole(Endpoint side) {
        return side.leavesPinned() || side.rdma().isEmpty()
                ? "has no RDMA rail that it may use now."
                : "has mpi_leave_pinned off, so the rails that it may use for the whole buffer weigh less than half.";
    }

    private String rest(Stripe first) {
        String head = " The first " + first.bytes() + " bytes go with the header on "
                + first.near().name() + ".";
        return split.protocol() == Protocol.PIPELINE
                ? head + " The message is longer than " + connection.receiver().pipelineThreshold()
                        + " bytes, so its middle is put and only its tail is sent."
                : head;
    }

    private Optional<String> division(Stripe.Kind kind, String who) {
        List<Stripe> stripes = split.stripes(kind);
        if (stripes.isEmpty()) {
            return Optional.empty();
        }
        long total = stripes.stream().mapToLong(Stripe::bytes).sum();
        String parts = stripes.stream()
                .map(stripe -> stripe.near().name() + " (weight "
                        + Numbers.upTo(6, stripe.chosen().weight()) + ") gets " + stripe.bytes())
                .collect(Collectors.joining("; "));
        String rule = stripes.size() == 1
                ? ""
                : " Heaviest first, each gets its part by weight, rounded down, or all that is left if that is within"
                        + " its eager limit; the first gets any remainder.";
        return Optional.of("Division. " + who + ", " + total + " bytes: " + parts + "." + rule);
    }

    private static String names(List<Weighted> entries) {
        return entries.stream().map(Walkthrough::name).collect(Collectors.joining(", "));
    }

    private static String name(Weighted entry) {
        BtlModule module = entry.module();
        return module.rail().name() + (module.index() == 0 ? "" : " (module " + (module.index() + 1) + ")");
    }

    /** False if a rate is unknown. */
    public boolean hasTimeline() {
        return message.transfer().isPresent();
    }

    /** What each rail does while the message is under way. Needs {@link #hasTimeline}. */
    public Timeline timeline() {
        List<Transfer.Span> spans = message.transfer().orElseThrow().spans();
        List<Timeline.Lane> lanes = new ArrayList<>();
        for (String rail : MessageTable.carryingRails(simulation)) {
            lanes.add(new Timeline.Lane(
                    rail,
                    SimulationCharts.colourOf(simulation, rail),
                    spans.stream()
                            .filter(span -> span.stripe().near().name().equals(rail))
                            .map(this::span)
                            .toList()));
        }
        return new Timeline(
                "A message of " + split.size() + " by " + split.protocol().label(), lanes);
    }

    private Timeline.Span span(Transfer.Span span) {
        Stripe stripe = span.stripe();
        double from = span.start().seconds();
        double to = span.end().seconds();
        if (stripe.bytes() == 0) {
            return Timeline.Span.handshake(from, to, "header");
        }
        String how = split.protocol() == Protocol.EAGER
                ? "eager"
                : stripe.kind().name().toLowerCase(Locale.ROOT);
        return Timeline.Span.payload(
                from, to, how + " " + Size.ofBytes(stripe.bytes()).toRoundedString());
    }
}
