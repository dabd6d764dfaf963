package org.btlsim.simulator.ob1.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.Weighted;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.startup.DefaultPinning;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.tuning.Trial;

/** Points out faults of Open MPI that the job can run into, though nothing in a scenario decides whether it does. */
public final class ReleaseFault implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        if (facts.large().isEmpty()) {
            return List.of();
        }
        Endpoint sender = Endpoint.senderOf(facts.connection());
        return Stream.of(freeCrashes(facts, sender), getPostedTwice(facts), portsRace(facts), tie(sender))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Finding> freeCrashes(Facts facts, Endpoint sender) {
        boolean mxPins = sender.rank().modules().stream()
                .anyMatch(module -> module.kind().pinning() == BtlKind.Pinning.YES);
        if (!facts.connection().release().has(StripingTrait.MX_PINNING_CRASHES_FREE)
                || !mxPins
                || !sender.leavesPinned()
                || !DefaultPinning.applies(sender.configuration())) {
            return Optional.empty();
        }
        String message =
                "In this revision, freeing a large block can crash the job when mx has turned pinning on by itself.";
        Optional<Fix> fix = facts.asFix(facts.trial().and(Map.of(DefaultPinning.PINNED, "1")));
        return Optional.of(Finding.note(RuleId.RELEASE_FAULT, message).withFix(fix.orElse(null)));
    }

    private static Optional<Finding> getPostedTwice(Facts facts) {
        Predicate<Trial> gets = trial ->
                trial.large().filter(run -> run.protocol() == Protocol.RGET).isPresent();
        if (!facts.connection().release().has(StripingTrait.POSTS_WAITING_GET_TWICE) || !gets.test(facts.trial())) {
            return Optional.empty();
        }
        return Optional.of(Finding.note(
                        RuleId.RELEASE_FAULT,
                        "In this revision, openib posts a get twice if it has to wait for its"
                                + " connection. That hit the first message in about one recorded job in 65.")
                .withFix(facts.fixBy(gets.negate(), Ob1Move.PUT_NOT_GET)));
    }

    /** With two ports, the one that the first fragment opens leaves no choice for the other. */
    private static Optional<Finding> portsRace(Facts facts) {
        if (Ob1Connection.of(facts.connection()).mostPortsPairedByFirstUse() < 3) {
            return Optional.empty();
        }
        return facts.splits().stream()
                .filter(split -> split.protocol() == Protocol.PIPELINE)
                .findFirst()
                .map(split -> Finding.note(
                                RuleId.RELEASE_FAULT,
                                "Both ranks can open openib ports during a message of " + split.size()
                                        + ". Timing then decides which ports pair up, so the splits from there on are"
                                        + " one outcome of several, and are not promised.")
                        .withAdvice("give each port a subnet prefix of its own"));
    }

    private static Optional<Finding> tie(Endpoint sender) {
        for (int i = 1; i < sender.send().size(); i++) {
            Weighted one = sender.send().get(i - 1);
            Weighted next = sender.send().get(i);
            if (one.weight() == next.weight()
                    && !one.component().name().equals(next.component().name())) {
                String message = one.module().rail().name() + " and "
                        + next.module().rail().name()
                        + " tie in bandwidth, so the order in which Open MPI loads their BTLs decides which comes first."
                        + " The splits here are for the order of the rails.";
                return Optional.of(Finding.note(RuleId.RELEASE_FAULT, message)
                        .withAdvice("declare one of the two bandwidths 1 higher"));
            }
        }
        return Optional.empty();
    }
}
