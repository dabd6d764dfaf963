package org.btlsim.simulator.ucx.rules;

import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.ucx.UcxDevice;
import org.btlsim.simulator.ucx.UcxOptions;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds interfaces that {@code UCX_TCP_MAX_BW} makes look alike, so that a slow one gets as much as a fast one. */
public final class CappedTcp implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        UcxRank rank = UcxRank.senderOf(facts.connection());
        UcxDevice capped = rank.devices().stream()
                .filter(device -> device.cap() == UcxDevice.Cap.TCP_MAX_BW)
                .max(Comparator.comparingDouble(device -> device.port().bandwidth()))
                .orElse(null);
        if (capped == null || facts.trial().throughput().isEmpty()) {
            return List.of();
        }
        // The slower rails must stay in use once the faster one shows its speed.
        Move uncapping = UcxMove.UNCAPPED_TCP;
        Trial cured = Cures.best(facts, trial -> uncapping.settingsFor(trial).isEmpty(), uncapping, UcxMove.WIDER_RATIO)
                .orElse(null);
        if (cured == null) {
            return List.of();
        }
        String message = rank.stating(UcxOptions.TCP_MAX_BW) + ", so UCX takes " + capped.name() + " for "
                + capped.bandwidth() + " and gives it too little. Without the cap, " + Cures.gain(facts, cured) + ".";
        Finding finding = Finding.warning(RuleId.TCP_BANDWIDTH_CAPPED, message).withFix(cured.asFix());
        return List.of(Facts.blame(
                finding, rank.variables().winner(UcxOptions.TCP_MAX_BW).orElse(null), capped.rail()));
    }
}
