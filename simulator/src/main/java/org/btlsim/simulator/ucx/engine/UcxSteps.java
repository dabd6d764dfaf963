package org.btlsim.simulator.ucx.engine;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.ucx.LaneTable;
import org.btlsim.simulator.ucx.UcxConnection;
import org.btlsim.simulator.ucx.UcxDevice;
import org.btlsim.simulator.ucx.UcxLane;
import org.btlsim.simulator.ucx.UcxOptions;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.UcxSend;
import org.btlsim.simulator.ucx.UcxSplit;
import org.btlsim.simulator.units.Bandwidth;

/** Walks through UCX's devices, lanes, protocol and division for one message, with its real numbers. */
final class UcxSteps {
    private final UcxConnection connection;
    private final UcxSplit split;
    private final UcxRank sender;

    UcxSteps(UcxConnection connection, UcxSplit split) {
        this.connection = connection;
        this.split = split;
        this.sender = connection.sending().rank();
    }

    List<String> all() {
        UcxSend send = split.send();
        if (send == null) {
            return List.of("Shared memory. Both ranks are on one host, so sm carries all "
                    + split.size().bytes() + " bytes, by " + split.protocol().label() + ".");
        }
        List<String> steps = new ArrayList<>(List.of(devices(), firstLane(), bulkLanes()));
        if (connection.sending().lanes().stream().anyMatch(UcxLane::isCopy)) {
            steps.add("Copy lanes. " + sender.stating(UcxOptions.EAGER_RAILS) + ", so fragments can also take "
                    + names(connection.sending().lanes().stream()
                            .filter(UcxLane::isCopy)
                            .toList()) + ".");
        }
        steps.add("Protocol: " + split.protocol().label() + ". " + protocol(send));
        steps.add(division(send));
        String idle = idle();
        if (!idle.isEmpty()) {
            steps.add("Idle rails. " + idle);
        }
        return steps;
    }

    private String devices() {
        List<String> devices = new ArrayList<>();
        for (Rail rail : sender.host().rails()) {
            sender.deviceOn(rail).ifPresent(device -> devices.add(describe(device)));
        }
        long ranks = sender.options().ranksOnHost();
        return "Devices. UCX " + sender.version() + " takes a bandwidth from each link, less its packet headers: "
                + String.join("; ", devices) + "."
                + (ranks > 1 ? " The host's " + ranks + " ranks share them, so each counts for 1/" + ranks + "." : "");
    }

    private String describe(UcxDevice device) {
        Bandwidth ofLink = Bandwidth.ofBytesPerSecond(device.port().bandwidth());
        String capped =
                device.cap() == UcxDevice.Cap.NONE ? "" : ", " + device.cap().origin() + " at " + device.bandwidth();
        return device.name() + " " + ofLink + " at MTU " + device.port().mtu() + capped + ", latency "
                + micros(device.latency()) + (device.paths() > 1 ? ", " + device.paths() + " paths" : "");
    }

    private String firstLane() {
        UcxLane first = connection.sending().first();
        return "First lane. Small messages and handshakes take the pair of devices with the least latency and overhead,"
                + " and of equal ones the "
                + (sender.has(UcxTrait.BANDWIDTH_BREAKS_FIRST_LANE_TIE) ? "fastest" : "first")
                + ": " + name(first) + " over " + first.pair().transport().label() + ", "
                + micros(first.pair().smallMessageTime()) + ".";
    }

    private String bulkLanes() {
        String own = bulkLanesOf(connection.sending());
        if (own.isEmpty()) {
            return "Bulk lanes. There are none, so UCX uses neither put nor get.";
        }
        String answer = bulkLanesOf(connection.receiving());
        return "Bulk lanes. UCX picks pairs one at a time, by the time that 256 KiB would take on them: " + own + "."
                + (answer.equals(own)
                        ? " The receiver picks the same."
                        : " The receiver, told only of these devices, picks " + (answer.isEmpty() ? "none" : answer)
                                + ".");
    }

    private static String bulkLanesOf(LaneTable table) {
        return table.lanes().stream()
                .filter(UcxLane::isBulk)
                .map(lane -> name(lane) + " " + micros(1 / lane.bulkScore()))
                .collect(joining("; "));
    }

    private String protocol(UcxSend send) {
        long threshold = sender.options().threshold();
        String bytes = split.size().bytes() + " bytes ";
        String reached = bytes + "reach the rendezvous threshold of " + threshold;
        String instead = send.protocol() == Protocol.PUT ? "the sender puts them." : "the sender copies them.";
        return switch (send.cause()) {
            case BELOW_THRESHOLD ->
                bytes + "are below the rendezvous threshold of " + (threshold == Long.MAX_VALUE ? "inf" : threshold)
                        + ", so they go without a handshake.";
            case NO_RENDEZVOUS -> reached + ", but the variables leave no way to send one, so they stay eager.";
            case RECEIVER_GETS -> reached + ". The receiver gets them, so its lanes and variables divide them.";
            case CANNOT_GET -> reached + ". The transports or " + UcxOptions.SCHEME + " allow no get, so " + instead;
            case GET_DECLINED -> reached + ". The receiver reckons a get over its lanes too costly, and " + instead;
            case STRIDED -> reached + ". Put and get cannot move strided data, so " + instead;
            case NO_BULK_LANE -> reached + ". No lane may put or get, so " + instead;
            case COPY_IS_CHEAPER -> reached + ". UCX reckons a put of this size no faster, so " + instead;
        };
    }

    private String division(UcxSend send) {
        UcxRank divider = send.isByReceiver() ? connection.receiving().rank() : sender;
        boolean direct = send.protocol().isDirect();
        boolean isNew = divider.options().newProtocols();
        StringBuilder text = new StringBuilder("Division. ");
        boolean byEagerRails = send.protocol() == Protocol.EAGER
                || (!direct && !(isNew && send.offered().size() > 1));
        text.append(divider.stating(byEagerRails ? UcxOptions.EAGER_RAILS : UcxOptions.RNDV_RAILS))
                .append(", and the ")
                .append(isNew ? "new" : "old")
                .append(" protocols take ")
                .append(names(send.pieces().stream().map(UcxSend.Piece::lane).toList()))
                .append(". ");
        if (send.pieces().size() > 1) {
            text.append(rule(send, direct, isNew))
                    .append(": ")
                    .append(send.pieces().stream()
                            .map(piece -> piece(piece, send, isNew))
                            .collect(joining("; ")))
                    .append(". ");
        }
        return text + "So "
                + split.stripes().stream()
                        .filter(stripe -> stripe.bytes() > 0 || split.size().bytes() == 0)
                        .map(stripe -> stripe.near().name() + " carries " + stripe.bytes())
                        .collect(joining(", "))
                + " bytes."
                + (!isNew && hasEqualLanes(send) && divider.has(UcxTrait.UNSTABLE_SORT)
                        ? " Which of two equal lanes comes first is not predicted."
                        : "");
    }

    private static boolean hasEqualLanes(UcxSend send) {
        return send.pieces().stream()
                        .mapToDouble(piece -> piece.lane().near().bytesPerSecond())
                        .distinct()
                        .count()
                < send.pieces().size();
    }

    private static String rule(UcxSend send, boolean direct, boolean isNew) {
        if (isNew) {
            return "Each lane's share is its bandwidth over the sum of all"
                    + (direct ? ", but a short message fills the first lanes only" : ", in fragments by turns");
        }
        return direct
                ? "The lanes take turns, each with 1/" + send.pieces().size()
                        + " of the message times its bandwidth over the highest"
                : "The lanes take turns with full fragments";
    }

    private static String piece(UcxSend.Piece piece, UcxSend send, boolean isNew) {
        var bandwidths = send.pieces().stream()
                .mapToDouble(each -> each.lane().near().bytesPerSecond())
                .summaryStatistics();
        double part = piece.lane().near().bytesPerSecond() / (isNew ? bandwidths.getSum() : bandwidths.getMax());
        return name(piece.lane()) + " at " + Numbers.upTo(4, part) + " moves " + piece.bytes() + " bytes in "
                + Numbers.count(piece.fragments(), "turn");
    }

    private String idle() {
        return sender.host().rails().stream()
                .flatMap(rail -> connection.sender().idle(rail).stream()
                        .map(idle -> rail.name() + " carries no large message: " + idle.why() + "."))
                .collect(joining(" "));
    }

    private static String names(List<UcxLane> lanes) {
        return lanes.stream().map(UcxSteps::name).collect(joining(", "));
    }

    private static String name(UcxLane lane) {
        String far = lane.far().name().equals(lane.near().name())
                ? ""
                : " to " + lane.far().name();
        return "lane " + lane.number() + " (" + lane.near().name() + far + ")";
    }

    private static String micros(double seconds) {
        return Numbers.upTo(3, seconds * 1e6) + " us";
    }
}
