package org.btlsim.simulator.ob1.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Weighted;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** Finds short messages that never reach the fastest openib rail, because nothing has connected it. */
public final class ShortMessagesOnSlowRail implements RailRule {
    private static final Size SHORT = Size.ofBytes(256);

    @Override
    public List<Finding> check(Facts facts) {
        if (facts.large().isEmpty()) {
            return List.of();
        }
        Weighted heaviest = Endpoint.senderOf(facts.connection()).eager().get(0);
        Rail fast = heaviest.channel().near();
        if (heaviest.component().kind().inline() != BtlKind.Inline.ONCE_CONNECTED
                || stream(facts.trial()).share(fast.name()) > 0) {
            return List.of();
        }
        Remedy remedy = Remedy.tried(
                facts, trial -> stream(trial).share(fast.name()) > 0, Ob1Move.SMALL_ON_BEST_RAIL, Ob1Move.ALL_RDMA);
        Trial cured = remedy.cured();
        double later = cured == null ? 0 : seconds(facts.trial()) - seconds(cured);
        if (later <= 0) {
            return List.of();
        }
        String message =
                "Short messages pass over " + fast.name() + ", the fastest rail, until a long one has connected it."
                        + " One of " + SHORT + " takes " + Time.ofSeconds(later) + " longer for that.";
        return List.of(Facts.blame(Finding.note(RuleId.SHORT_MESSAGES_ON_SLOW_RAIL, message), null, fast)
                .withFix(remedy.fix()));
    }

    private static LongRun stream(Trial trial) {
        return LongRun.of(trial.connection(), SHORT, trial.workload().datatype());
    }

    private static double seconds(Trial trial) {
        return trial.timing().meanTime(stream(trial)).map(Time::seconds).orElse(0.0);
    }
}
