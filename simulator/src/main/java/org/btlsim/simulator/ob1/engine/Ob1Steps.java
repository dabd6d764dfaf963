package org.btlsim.simulator.ob1.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.Ob1Split;
import org.btlsim.simulator.ob1.Weighted;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.text.Numbers;

/** How ob1 came to one split, step by step, with the real numbers. */
record Ob1Steps(Ob1Connection connection, Ob1Split split) {

    List<String> all() {
        List<String> steps = new ArrayList<>(List.of(selection(), weights(), eagerList(), protocol()));
        division(Stripe.Kind.PUT, "The receiver divides the puts").ifPresent(steps::add);
        division(Stripe.Kind.SEND, "The sender divides the send fragments").ifPresent(steps::add);
        return steps;
    }

    private String selection() {
        Endpoint sender = connection.sender();
        StringBuilder text = new StringBuilder("Rails. Open MPI keeps " + names(sender.send())
                + ": no BTL that reaches the peer has a higher exclusivity than "
                + sender.send().get(0).component().exclusivity() + ".");
        for (Rail rail : sender.rails()) {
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
        long limit = split.chosen().get(0).component().eagerLimit();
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
            case PUTS_TOO_LONG ->
                tooLong + ". The receiver asks for puts, but the sender turns each piece that is longer than its put"
                        + " limit into send fragments, and divides those anew.";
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
        List<String> parts = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < split.stripes().size(); i++) {
            Stripe stripe = split.stripes().get(i);
            if (stripe.kind() == kind) {
                total += stripe.bytes();
                parts.add(stripe.near().name() + " (weight "
                        + Numbers.upTo(6, split.chosen().get(i).weight()) + ") gets " + stripe.bytes());
            }
        }
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        String rule = parts.size() == 1
                ? ""
                : " Heaviest first, each gets its part by weight, rounded down, or all that is left if that is within"
                        + " its eager limit; the first gets any remainder.";
        return Optional.of("Division. " + who + ", " + total + " bytes: " + String.join("; ", parts) + "." + rule);
    }

    private static String names(List<Weighted> entries) {
        return entries.stream().map(Ob1Steps::name).collect(Collectors.joining(", "));
    }

    private static String name(Weighted entry) {
        BtlModule module = entry.module();
        return module.rail().name() + (module.index() == 0 ? "" : " (module " + (module.index() + 1) + ")");
    }
}
