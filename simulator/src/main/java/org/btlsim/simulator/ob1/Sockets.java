package org.btlsim.simulator.ob1;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Rail;

/**
 * Which of the receiver's channels each of the sender's talks to, in one job. tcp opens a socket on first use, and the
 * other rank gives it to a module by its source address ({@code mca_btl_tcp_proc_accept}), so the order of use matters.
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

    int count() {
        return partners.size();
    }

    private Optional<Channel> partnerOf(Channel channel, Endpoint own, Endpoint other) {
        Channel known = partners.get(channel.module());
        if (known != null) {
            return Optional.of(known);
        }
        boolean byRoute = channel.isTcp() && !connection.release().has(StripingTrait.TCP_BINDS_TO_INTERFACE);
        Rail source = byRoute
                ? own.rank().routeTo(channel.near()).orElse(channel.near())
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
}
