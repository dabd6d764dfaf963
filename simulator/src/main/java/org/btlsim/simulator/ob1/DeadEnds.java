package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Cabling;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.DeadEnd;
import org.jspecify.annotations.Nullable;

/** Finds the channels that Open MPI keeps because their addresses match, although no bytes can arrive on them. */
final class DeadEnds {
    /** Docker and libvirt give their bridge this address on every host, where a scenario's addresses count up. */
    private static final Map<String, Address> DEFAULT_BRIDGES =
            Map.of("docker0", Address.parse("172.17.0.1/16"), "virbr0", Address.parse("192.168.122.1/24"));

    private final Endpoint sender;
    private final Host from;
    private final Host to;
    private final Cabling cabling;

    DeadEnds(Endpoint sender, Endpoint receiver, Cabling cabling) {
        this.sender = sender;
        this.from = sender.host();
        this.to = receiver.host();
        this.cabling = cabling;
    }

    /** One for each of the sender's rails. */
    List<DeadEnd> all() {
        List<Channel> channels = Stream.concat(sender.send().stream(), sender.rdma().stream())
                .map(Weighted::channel)
                .toList();
        List<DeadEnd> found = new ArrayList<>();
        for (Channel channel : channels) {
            if (found.stream()
                    .noneMatch(
                            known -> known.near().name().equals(channel.near().name()))) {
                byAddress(channel).or(() -> byCables(channel)).ifPresent(found::add);
            }
        }
        if (channels.stream().anyMatch(Channel::isTcp)) {
            sender.rank().selection().listWithLoopback().ifPresent(list -> found.add(loopback(list)));
        }
        return List.copyOf(found);
    }

    private Optional<DeadEnd> byAddress(Channel channel) {
        Rail near = channel.near();
        Address dialled = channel.isTcp() ? to.addressOn(channel.far()).orElse(null) : null;
        if (dialled == null) {
            return Optional.empty();
        }
        if (from.rails().stream()
                .flatMap(rail -> from.addressOn(rail).stream())
                .anyMatch(own -> own.bits() == dialled.bits())) {
            String why = "Both " + from.name() + " and " + to.name() + " have the address " + dialled + " of "
                    + channel.far().name() + ", so a rank that dials its peer there reaches its own host.";
            return Optional.of(new DeadEnd(DeadEnd.Cause.SAME_ADDRESS, near, channel.far(), why, listOf(channel)));
        }
        Address usual = DEFAULT_BRIDGES.get(near.name());
        if (usual != null
                && usual.equals(near.address())
                && usual.equals(channel.far().address())) {
            String why = near.name() + " has the address " + usual + " on one host. If the others have that default"
                    + " too, a rank that dials its peer there reaches its own host.";
            return Optional.of(new DeadEnd(DeadEnd.Cause.DEFAULT_BRIDGE, near, channel.far(), why, listOf(channel)));
        }
        return Optional.empty();
    }

    private Optional<DeadEnd> byCables(Channel channel) {
        String near = from.group().switchOf(channel.near());
        String far = to.group().switchOf(channel.far());
        if (near == null || far == null || !cabling.separates(near, far)) {
            return Optional.empty();
        }
        String why = "Open MPI takes " + channel.near().name() + " for a way from " + from.name() + " to " + to.name()
                + ", but no cables lead from " + near + " to " + far + ".";
        return Optional.of(new DeadEnd(DeadEnd.Cause.NO_CABLES, channel.near(), channel.far(), why, listOf(channel)));
    }

    /** The model has no rail for it, so the splits are those of the list without it. */
    private DeadEnd loopback(Setting list) {
        Rail loopback =
                Rail.builder("lo", Rail.BTL_OF_INTERFACE, null, list.place()).build();
        String why = list.name() + " lets the loopback interface in, so a rank that dials its peer at 127.0.0.1 reaches"
                + " its own host.";
        return new DeadEnd(DeadEnd.Cause.SAME_ADDRESS, loopback, loopback, why, list);
    }

    private @Nullable Setting listOf(Channel channel) {
        return sender.configuration()
                .winner(channel.component().parameter("if_include"))
                .or(() -> sender.configuration().winner(channel.component().parameter("if_exclude")))
                .orElse(null);
    }
}
