package org.btlsim.simulator.ucx.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.UcxTransportList;
import org.btlsim.simulator.ucx.UcxConnection;
import org.btlsim.simulator.ucx.UcxRank;

/** Finds two ranks between which UCX can make no lane. */
public final class NoLane implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        UcxConnection connection = UcxConnection.of(facts.connection());
        if (!connection.starts() || connection.hasPath()) {
            return List.of();
        }
        Finding finding = Finding.error(
                RuleId.NO_PATH,
                "No transport of UCX connects " + connection.from() + " and "
                        + connection.to()
                        + ", so the job aborts at the first message between them.");
        for (String list : List.of(UcxTransportList.VARIABLE, UcxDeviceList.VARIABLE)) {
            for (UcxRank rank : connection.ranks()) {
                Optional<Setting> setting = rank.variables().winner(list);
                Optional<Fix> fix =
                        setting.flatMap(set -> facts.asFix(facts.trial().and(Map.of(set.name(), "all"))));
                if (fix.isPresent()) {
                    return List.of(Facts.blame(finding, setting.get(), null).withFix(fix.get()));
                }
            }
        }
        return List.of(finding);
    }
}
