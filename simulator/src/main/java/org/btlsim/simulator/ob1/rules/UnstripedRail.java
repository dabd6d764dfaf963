package org.btlsim.simulator.ob1.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.Weighted;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.tuning.Trial;

/** Gives the reason for each rail that has a weight but carries nothing of large messages. */
public final class UnstripedRail implements RailRule {

    @Override
    public List<Finding> check(Facts facts) {
        Map<String, Finding> byRail = new LinkedHashMap<>();
        facts.large().ifPresent(large -> {
            for (Weighted entry : Endpoint.senderOf(facts.connection()).send()) {
                Rail rail = entry.channel().near();
                if (large.share(rail.name()) == 0 && !byRail.containsKey(rail.name())) {
                    byRail.put(rail.name(), finding(facts, large, entry.channel()));
                }
            }
        });
        return byRail.isEmpty() ? takingTurns(facts).stream().toList() : List.copyOf(byRail.values());
    }

    /** Under RGET like rails all carry something, but never the same message. */
    private static Optional<Finding> takingTurns(Facts facts) {
        String message = "Large messages go by RGET, which reads each over one rail. The rails take turns, so a"
                + " stream of messages uses them all, but one message does not.";
        Predicate<Trial> faster = trial -> trial.mbps() > facts.trial().mbps();
        return facts.large()
                .filter(large -> large.protocol() == Protocol.RGET && large.rotates())
                .map(large -> Finding.note(RuleId.RAIL_NOT_STRIPED, message)
                        .withFix(facts.fixBy(faster, Ob1Move.PUT_NOT_GET)));
    }

    private static Finding finding(Facts facts, LongRun large, Channel channel) {
        Rail rail = channel.near();
        boolean gets = large.protocol() == Protocol.RGET;
        Endpoint chooser = gets
                ? Endpoint.senderOf(facts.connection())
                : Ob1Connection.of(facts.connection()).receiver();
        Optional<Weighted> entry = chooser.rdma().stream()
                .filter(each -> each.module().isOn(gets ? channel.module().rail() : channel.far()))
                .findFirst();
        Predicate<Trial> carries =
                trial -> trial.large().filter(run -> run.share(rail.name()) > 0).isPresent();
        String opening = rail.name() + " carries nothing of large messages: ";
        if (gets) {
            return note(opening + "they go by RGET, which reads each over the heaviest usable rail alone.", rail)
                    .withFix(facts.fixBy(carries, Ob1Move.PUT_NOT_GET));
        }
        if (chooser.weight(channel.far()) == 0 && entry.isEmpty()) {
            return note(opening + "the receiver asks for their puts, and does not use that rail.", rail);
        }
        if (entry.isEmpty()) {
            return note(opening + "they go by put, and its BTL lacks the put flag.", rail)
                    .withFix(facts.fixBy(carries, Ob1Move.PUT_NOT_GET));
        }
        if (!chooser.isUsable(entry.get())) {
            BtlModule lowest = chooser.eager().get(0).module();
            return byLatency(opening, rail, entry.get().module(), lowest)
                    .withFix(facts.fixBy(carries, Ob1Move.ALL_RDMA, Ob1Move.EQUAL_LATENCIES));
        }
        if (channel.component().btl().needsRegistration() && !chooser.leavesPinned()) {
            return note(opening + "it needs registered memory, and mpi_leave_pinned is off.", rail)
                    .withFix(facts.fixBy(carries, Ob1Move.LEAVE_PINNED));
        }
        return note(opening + "its weight is so small that the heavier rails leave nothing for it.", rail);
    }

    private static Finding note(String message, Rail rail) {
        return Facts.blame(Finding.note(RuleId.RAIL_NOT_STRIPED, message), null, rail);
    }

    private static Finding byLatency(String opening, Rail rail, BtlModule idle, BtlModule lowest) {
        String message = opening + "its declared latency of " + idle.latency().number() + " is above "
                + lowest.rail().name() + "'s " + lowest.latency().number()
                + ", and only the rails of lowest latency are used for RDMA.";
        Setting setting = idle.latency().setting() != null
                ? idle.latency().setting()
                : lowest.latency().setting();
        return Facts.blame(Finding.silentlyWrong(RuleId.RAIL_EXCLUDED_BY_LATENCY, message), setting, rail);
    }
}
