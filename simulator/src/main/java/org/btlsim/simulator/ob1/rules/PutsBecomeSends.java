package org.btlsim.simulator.ob1.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.Weighted;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.units.Size;

/** Finds a put limit below the length of the pieces that the receiver asks for. */
public final class PutsBecomeSends implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Ob1Connection connection = Ob1Connection.of(facts.connection());
        Protocol protocol = facts.large().map(LongRun::protocol).orElse(Protocol.EAGER);
        Component limited = connection.sender().rdma().stream()
                .map(Weighted::component)
                .filter(component -> component.putLimit() < component.putPiece())
                .findFirst()
                .orElse(null);
        if (limited == null || protocol != Protocol.PIPELINE) {
            return List.of();
        }
        Remedy remedy = Remedy.tried(facts, trial -> true, Ob1Move.SHORTER_PUTS);
        String parameter = limited.parameter("put_limit");
        String message = "The receiver asks for puts of up to " + Size.ofBytes(limited.putPiece()) + ", and "
                + parameter + " is "
                + Size.ofBytes(limited.putLimit())
                + ". Each longer one is copied through send buffers instead, and divided"
                + " anew over all rails."
                + (remedy.loss() < 0.005 ? " btlsim does not time the copying." : remedy.cost())
                + (races(connection)
                        ? " The send rails take turns, in the order in which the requests happen to"
                                + " arrive, so these splits are one outcome of several, and are not promised."
                        : "");
        return List.of(Facts.blame(
                        Finding.silentlyWrong(RuleId.PUTS_BECOME_SENDS, message),
                        connection.sender().configuration().winner(parameter).orElse(null),
                        null)
                .withFix(remedy.fix()));
    }

    private static boolean races(Ob1Connection connection) {
        return connection.receiver().rdma().size() > 1
                && connection.sender().send().size() > connection.sender().maxSend();
    }
}
