package org.btlsim.simulator.ucx.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.ucx.UcxDevice;
import org.btlsim.simulator.ucx.UcxOptions;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds interfaces that {@code UCX_TCP_MAX_BW} makes look alike, so that a slow one gets as much as a fast one. */
public final class CappedTcp implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        UcxRank rank = UcxRank.senderOf(facts.connection());
        Optional<UcxDevice> capped = rank.devices().stream()
                .filter(device -> device.cap() == UcxDevice.Cap.TCP_MAX_BW)
                .max(Comparator.comparingDouble(device -> device.port().bandwidth()));
        if (capped.isEmpty() || facts.trial().throughput().isEmpty()) {
            return List.of();
        }
        // The slower rails must stay in use once the faster one shows its speed.
        Move uncapping = UcxMove.UNCAPPED_TCP;
        return Cures.best(facts, trial -> uncapping.settingsFor(trial).isEmpty(), uncapping, UcxMove.WIDER_RATIO)
                .map(cured -> Facts.blame(
                                Finding.warning(
                                        RuleId.TCP_BANDWIDTH_CAPPED,
                                        rank.stating(UcxOptions.TCP_MAX_BW) + ", so UCX takes "
                                                + capped.get().name()
                                                + " for " + capped.get().bandwidth() + " and gives it too little."
                                                + " Without the cap, " + Cures.gain(facts, cured) + "."),
                                rank.variables().winner(UcxOptions.TCP_MAX_BW).orElse(null),
                                capped.get().rail())
                        .withFix(cured.asFix()))
                .stream()
                .toList();
    }
}
