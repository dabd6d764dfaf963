package org.btlsim.simulator.ucx;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.UcxTransportList;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Idle.Reason;
import org.btlsim.simulator.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Follows one of the sender's rails through UCX's choices, to the step that keeps large messages off it. */
final class IdleCause {
    private final UcxConnection connection;
    private final Rail rail;
    private final UcxRank sender;
    private final UcxRank receiver;

    IdleCause(UcxConnection connection, Rail rail) {
        this.connection = connection;
        this.rail = rail;
        this.sender = connection.sending().rank();
        this.receiver = connection.receiving().rank();
    }

    Idle find() {
        if (connection.sharedMemory().isPresent()) {
            return Idle.of(Reason.OUTRANKED, "the two ranks meet in shared memory");
        }
        if (sender.deviceOn(rail).isEmpty()) {
            return notOpened(sender, rail);
        }
        if (connection.sending().pairs().stream().noneMatch(pair -> isOnRail(pair.near()))) {
            return unpaired();
        }
        if (connection.sending().connects() && !connection.hasPath()) {
            return Idle.of(Reason.NO_PEER, receiver.host().name() + " has no way to connect in return");
        }
        String noSetUp = ", which leaves RC no transport to set up its connections";
        return connection
                .largeSend()
                .map(this::passedOver)
                .orElseGet(() -> by(sender, UcxTransportList.VARIABLE, Reason.TRANSPORT_LIST, noSetUp));
    }

    private boolean isOnRail(UcxDevice device) {
        return device.name().equals(rail.name());
    }

    private Idle notOpened(UcxRank rank, Rail port) {
        if (!port.usesIp() && !UcxRank.isVerbsPort(port)) {
            return Idle.of(Reason.NOT_OPENED, "UCX has no transport for " + (port.isRdma() ? "iWARP" : port.btl()));
        }
        return rank.deviceList().allows(port.name())
                ? by(rank, UcxTransportList.VARIABLE, Reason.TRANSPORT_LIST, ", which has no transport for it")
                : by(rank, UcxDeviceList.VARIABLE, Reason.INTERFACE_LIST, ", which leaves it out");
    }

    private Idle unpaired() {
        for (Rail twin : receiver.host().rails()) {
            if (twin.name().equals(rail.name()) && receiver.deviceOn(twin).isEmpty()) {
                Idle there = notOpened(receiver, twin);
                return new Idle(Reason.NO_PEER, there.why(), there.setting());
            }
        }
        boolean outgrown = sender.options().ranksInJob() > UcxTransport.MOST_CONNECTIONS
                && rail.usesIp()
                && connection.sending().pairs().stream()
                        .anyMatch(pair -> pair.transport().scales());
        return outgrown
                ? Idle.of(Reason.OUTRANKED, "UCX passes over tcp beyond " + UcxTransport.MOST_CONNECTIONS + " ranks")
                : Idle.of(
                        Reason.NO_PEER,
                        "it reaches no device of " + receiver.host().name());
    }

    private Idle passedOver(UcxSend send) {
        if (rail.usesIp() && !connection.sending().first().near().isTcp()) {
            return Idle.of(Reason.OUTRANKED, "UCX prefers the RDMA ports to tcp");
        }
        if (!send.protocol().isDirect()) {
            return unstriped(send);
        }
        LaneTable divider = send.isByReceiver() ? connection.receiving() : connection.sending();
        Function<DevicePair, UcxDevice> end = send.isByReceiver() ? DevicePair::far : DevicePair::near;
        if (send.isByReceiver()
                && connection.sending().lanes().stream().noneMatch(lane -> lane.isBulk() && isOnRail(lane.near()))) {
            return noLane(connection.sending(), DevicePair::near);
        }
        if (divider.lanes().stream().noneMatch(lane -> lane.isBulk() && isOnRail(end.apply(lane.pair())))) {
            return noLane(divider, end);
        }
        List<DevicePair> chosen =
                send.pieces().stream().map(piece -> piece.lane().pair()).toList();
        Optional<UcxLane> offered = send.offered().stream()
                .filter(lane -> isOnRail(end.apply(lane.pair())))
                .findFirst();
        if (offered.isEmpty()) {
            return Idle.of(Reason.NO_PEER, "the other rank has no lane on the adapter that it is paired with");
        }
        if (send.tooSlow().contains(offered.get())) {
            return tooSlow(divider.rank());
        }
        boolean isChosen = chosen.contains(offered.get().pair());
        if (isChosen && rail.usesIp()) {
            return Idle.of(Reason.NO_PEER, "its lane leads to an address that is routed through another interface");
        }
        return isChosen || !divider.rank().options().newProtocols()
                ? by(divider.rank(), UcxOptions.CHUNK, Reason.PROTOCOL, ", so other lanes take the whole message")
                : overTheCap(divider.rank(), chosen, offered.get().pair(), end);
    }

    /** Why a table has no bulk lane with the rail at that end. */
    private Idle noLane(LaneTable table, Function<DevicePair, UcxDevice> end) {
        LanePass pass = table.bulkPass();
        UcxRank rank = table.rank();
        DevicePair own = pass == null ? null : firstOnRail(pass.pairs(), end);
        if (pass == null || own == null) {
            return Idle.of(Reason.PROTOCOL, "it has no transport that can put or get");
        }
        List<DevicePair> picked = pass.picks().stream().map(LanePass.Pick::pair).toList();
        if (firstOnRail(pass.kept().stream().map(LanePass.Pick::pair).toList(), end) != null) {
            return limited(rank, "makes at most " + table.mostLanes() + " lanes");
        }
        if (firstOnRail(picked, end) != null) {
            return tooSlow(rank);
        }
        for (DevicePair other : picked) {
            if (end.apply(other).function().equals(end.apply(own).function())) {
                return Idle.of(
                        Reason.SHARED_FUNCTION,
                        "it shares a PCI function with " + end.apply(other).name() + ", and UCX " + rank.version()
                                + " counts the two as one device");
            }
        }
        return switch (pass.end()) {
            case NO_PAIR_LEFT -> Idle.of(Reason.NO_PEER, "the other host has no device left to pair it with");
            case FOUR_ADAPTERS -> limited(rank, "uses at most four adapters");
            case LIMIT ->
                table.limitsBulkLanes()
                        ? overTheCap(rank, picked, own, end)
                        : limited(rank, "makes at most " + table.mostLanes() + " lanes");
        };
    }

    private @Nullable DevicePair firstOnRail(List<DevicePair> pairs, Function<DevicePair, UcxDevice> end) {
        return pairs.stream()
                .filter(pair -> isOnRail(end.apply(pair)))
                .findFirst()
                .orElse(null);
    }

    /** The cap on rails is met, and something made the other lanes come first. */
    private Idle overTheCap(
            UcxRank rank, List<DevicePair> chosen, DevicePair own, Function<DevicePair, UcxDevice> end) {
        List<UcxDevice> used = chosen.stream().map(end).toList();
        UcxDevice device = end.apply(own);
        if (used.stream()
                .anyMatch(other -> device.bytesPerSecond() * rank.options().ratio() < other.bytesPerSecond())) {
            return tooSlow(rank);
        }
        for (UcxDevice other : used) {
            long lanes = used.stream()
                    .filter(each -> each.name().equals(other.name()))
                    .count();
            if (lanes > 1) {
                String paths =
                        ", and " + other.name() + " takes " + Numbers.count(lanes, "lane") + ", one for each path";
                return by(rank, UcxOptions.RNDV_RAILS, Reason.RAIL_CAP, paths);
            }
        }
        boolean farthest = !rail.usesIp()
                && used.stream()
                        .allMatch(other -> other.rail().numaDistance() < rail.numaDistance()
                                && other.bytesPerSecond() <= device.bytesPerSecond());
        String loses = ", and at NUMA distance " + rail.numaDistance() + " it loses to nearer adapters";
        return farthest
                ? by(rank, UcxOptions.RNDV_RAILS, Reason.FAR_SOCKET, loses)
                : by(rank, UcxOptions.RNDV_RAILS, Reason.RAIL_CAP, "");
    }

    private Idle tooSlow(UcxRank rank) {
        return by(
                rank, UcxOptions.RATIO, Reason.TOO_SLOW, ", and the fastest lane is more than that many times as fast");
    }

    private static Idle limited(UcxRank rank, String limit) {
        return Idle.of(Reason.LANE_LIMIT, "UCX " + rank.version() + " " + limit);
    }

    private Idle unstriped(UcxSend send) {
        String oneRail = ", so large messages are copied, and " + sender.stating(UcxOptions.EAGER_RAILS);
        return switch (send.cause()) {
            case BELOW_THRESHOLD -> by(sender, UcxOptions.THRESHOLD, Reason.PROTOCOL, ", so large messages stay eager");
            case GET_DECLINED ->
                Idle.of(Reason.PROTOCOL, "the receiver reckons a get over its lanes too costly" + oneRail);
            case COPY_IS_CHEAPER -> Idle.of(Reason.PROTOCOL, "UCX reckons a put no faster than copying" + oneRail);
            default -> noRdma(oneRail);
        };
    }

    private Idle noRdma(String oneRail) {
        for (UcxRank rank : connection.ranks()) {
            if (rank.options().scheme() != UcxOptions.Scheme.AUTO || NewProtocols.rendezvousRails(rank) == 0) {
                String name = NewProtocols.rendezvousRails(rank) == 0 ? UcxOptions.RNDV_RAILS : UcxOptions.SCHEME;
                return by(rank, name, Reason.PROTOCOL, ", which leaves large messages no put or get");
            }
        }
        for (UcxRank rank : connection.ranks()) {
            if (rank.options().ratio() < 1) {
                return by(rank, UcxOptions.RATIO, Reason.TOO_SLOW, ", and below 1 that drops every bulk lane");
            }
        }
        String transport = connection.sending().first().pair().transport().label();
        return Idle.of(Reason.PROTOCOL, "UCX can neither put nor get over " + transport + " here" + oneRail);
    }

    /** A reason that starts with the variable behind it. The receiver is named only if the sender's differs. */
    private Idle by(UcxRank rank, String variable, Reason reason, String rest) {
        String stated = rank.stating(variable);
        String where = stated.equals(sender.stating(variable))
                ? ""
                : "on " + rank.host().name() + ", ";
        return new Idle(
                reason, where + stated + rest, rank.variables().winner(variable).orElse(null));
    }
}
