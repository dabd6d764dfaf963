package org.btlsim.simulator.ob1;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Rail;

/**
 * Which of the receiver's channels each of the sender's talks to, in one job. tcp and openib connect on first use. The
 * other rank gives a socket to a module by its source address ({@code mca_btl_tcp_proc_accept}), and an oob request to
 * any free port of its subnet ({@code btl_openib_connect_oob.c}), so the order of use matters. The sender is taken to
 * be the lower rank.
 */
final class Sockets {
    private final Ob1Connection connection;
    private final Map<BtlModule, Channel> partners = new HashMap<>();

    Sockets(Ob1Connection connection) {
        this.connection = connection;
    }

    /** The receiver's channel that hears one of the sender's; empty if the receiver drops the connection. */
    Optional<Channel> hearing(Channel sent) {
        return partnerOf(sent, connection.sender(), connection.receiver());
    }

    /** The sender's channel that answers one of the receiver's; empty if the sender drops the connection. */
    Optional<Channel> answering(Channel asked) {
        return partnerOf(asked, connection.receiver(), connection.sender());
    }

    /** oob pairs the ports that the receiver opens together in port order, whatever order it used them in. */
    void openTogether(List<Channel> asked) {
        Endpoint receiver = connection.receiver();
        receiver.channels().stream()
                .filter(channel -> receiver.pairsByFirstUse(channel) && asked.contains(channel))
                .forEach(this::answering);
    }

    boolean isOpen(Channel channel) {
        return partners.containsKey(channel.module());
    }

    int count() {
        return partners.size();
    }

    private Optional<Channel> partnerOf(Channel channel, Endpoint own, Endpoint other) {
        Channel known = partners.get(channel.module());
        if (known != null) {
            return Optional.of(known);
        }
        if (!channel.isTcp()) {
            Optional<Channel> partner = own.pairsByFirstUse(channel)
                    ? freePort(channel, own, other)
                    : other.channels().stream()
                            .filter(candidate -> candidate.module() == channel.counterpart())
                            .findFirst();
            partner.ifPresent(found -> {
                partners.put(channel.module(), found);
                partners.put(found.module(), channel);
            });
            return partner;
        }
        boolean byRoute = !connection.release().has(StripingTrait.TCP_BINDS_TO_INTERFACE);
        Rail source = byRoute
                ? own.rank().host().routeTo(channel.near()).orElse(channel.near())
                : channel.module().rail();
        for (Channel candidate : other.channels()) {
            if (candidate.far().name().equals(source.name())) {
                if (partners.putIfAbsent(candidate.module(), channel) == null) {
                    partners.put(channel.module(), candidate);
                    return Optional.of(candidate);
                }
                // The releases that do not bind look no further than the first module for that address.
                if (byRoute) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Channel> freePort(Channel channel, Endpoint own, Endpoint other) {
        boolean takesLast =
                own == connection.sender() && connection.release().has(StripingTrait.VERBS_OFFERS_LAST_PORT);
        return own.candidatesFor(channel, other).stream()
                .filter(port -> !isOpen(port))
                .reduce((first, later) -> takesLast ? later : first);
    }
}
