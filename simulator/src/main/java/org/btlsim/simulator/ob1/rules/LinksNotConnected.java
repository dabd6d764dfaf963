package org.btlsim.simulator.ob1.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.Weighted;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.release.StripingTrait;

/** Finds {@code btl_tcp_links} in a release where it opens no further connection, and only upsets the weights. */
public final class LinksNotConnected implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Ob1Connection connection = Ob1Connection.of(facts.connection());
        Endpoint sender = connection.sender();
        List<Channel> sockets = sender.send().stream()
                .map(Weighted::channel)
                .filter(Channel::isTcp)
                .toList();
        if (!connection.carriesMessages()
                || sockets.isEmpty()
                || connection.release().has(StripingTrait.TCP_LINKS_CONNECT)
                || sender.rank().socketModules().stream().allMatch(module -> module.index() == 0)) {
            return List.of();
        }
        Channel misplaced =
                sockets.stream().filter(Channel::isCrossed).findFirst().orElse(null);
        Remedy remedy = Remedy.tried(facts, trial -> true, Ob1Move.ONE_LINK);
        String message = "btl_tcp_links adds no connections in Open MPI " + connection.release() + ".";
        Setting links = sender.configuration().winner("btl_tcp_links").orElse(null);
        if (misplaced == null) {
            return List.of(Facts.blame(Finding.note(RuleId.LINKS_NOT_CONNECTED, message), links, null)
                    .withFix(remedy.fix()));
        }
        message += " A further link of " + misplaced.module().rail().name() + " takes "
                + misplaced.near().name() + " instead, and gives it the wrong weight." + remedy.cost();
        Finding finding = Finding.silentlyWrong(RuleId.LINKS_NOT_CONNECTED, message);
        return List.of(Facts.blame(finding, links, misplaced.near()).withFix(remedy.fix()));
    }
}
