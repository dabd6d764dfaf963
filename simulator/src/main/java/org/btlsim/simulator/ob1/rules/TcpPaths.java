package org.btlsim.simulator.ob1.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Weighted;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.tuning.Trial;

/** Finds tcp modules whose bytes do not take the way that their names suggest. */
public final class TcpPaths implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        if (!facts.connection().carriesMessages()) {
            return List.of();
        }
        Endpoint sender = Endpoint.senderOf(facts.connection());
        List<Channel> channels = sender.send().stream()
                .map(Weighted::channel)
                .filter(channel -> channel.isTcp() && channel.module().index() == 0)
                .toList();
        List<Finding> findings = new ArrayList<>();
        channels.stream()
                .filter(Channel::isCrossed)
                .findFirst()
                .ifPresent(channel -> findings.add(crossed(facts, channel)));
        for (Channel channel : channels) {
            if (!channel.sharesNetwork()) {
                Finding finding = unrouted(facts, channel);
                findings.add(
                        channels.stream().anyMatch(Channel::sharesNetwork)
                                ? finding.withAdvice("if there is no route, leave "
                                        + channel.near().name() + " out with btl_tcp_if_include or btl_tcp_if_exclude")
                                : finding);
            }
        }
        return findings;
    }

    private static Finding crossed(Facts facts, Channel channel) {
        Rail own = channel.module().rail();
        String message =
                "The module of " + own.name() + " sends over " + channel.near().name()
                        + ", because this release hands out the peer's addresses in kernel order, not by interface."
                        + " Its bandwidth and latency then apply to the wrong wire.";
        Configuration configuration = facts.connection().sender().configuration();
        Setting list = configuration.winner("btl_tcp_if_include").orElse(null);
        Predicate<Trial> straight = trial -> Endpoint.senderOf(trial.connection()).send().stream()
                .noneMatch(entry -> entry.channel().isCrossed());
        return Facts.blame(Finding.warning(RuleId.CROSSED_INTERFACES, message), list, own)
                .withFix(facts.fixBy(straight, Ob1Move.KERNEL_ORDER));
    }

    private static Finding unrouted(Facts facts, Channel channel) {
        String message = channel.near().name() + " is paired with "
                + channel.far().name() + " of "
                + facts.connection().to()
                + ", which is in another subnet. This release takes any address for reachable, so the job hangs"
                + " unless a route joins them. If one does, give both rails the same subnet in the scenario.";
        return Facts.blame(Finding.warning(RuleId.DIFFERENT_SUBNETS, message), null, channel.near());
    }
}
