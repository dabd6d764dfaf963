package org.btlsim.simulator.ob1.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.text.Spelling;

/** Finds a rail whose bandwidth is in another unit than its neighbours'. */
public final class RailUnitMismatch implements RailRule {

    /** On either rank, one for each rail name. */
    static List<DeclaredRate> mismatched(Facts facts) {
        Map<String, DeclaredRate> found = new LinkedHashMap<>();
        for (Endpoint side : facts.connection().carriesMessages()
                ? Ob1Connection.of(facts.connection()).endpoints()
                : List.<Endpoint>of()) {
            List<DeclaredRate> rates = DeclaredRate.of(side);
            for (DeclaredRate rate : rates) {
                if (rate.isInAnotherUnit() && !rates.stream().allMatch(rate::isOffLike)) {
                    found.putIfAbsent(rate.rail().name(), rate);
                }
            }
        }
        return List.copyOf(found.values());
    }

    @Override
    public List<Finding> check(Facts facts) {
        List<Finding> findings = new ArrayList<>();
        Imbalance imbalance = new Imbalance(facts);
        for (DeclaredRate rate : mismatched(facts)) {
            String text = " is declared at " + rate.proportion() + ": " + cause(rate);
            findings.add(imbalance.finding(RuleId.UNIT_MISMATCH, rate, text));
        }
        return findings;
    }

    private static String cause(DeclaredRate rate) {
        long figure = rate.declared().number();
        Setting setting = rate.declared().setting();
        if (setting != null && rate.isBlownUpBySuffix()) {
            return Spelling.quote(setting.text()) + " is read as " + figure
                    + " Mb/s, because k, m and g multiply by powers of 1024.";
        }
        return figure + " is its rate in " + rate.unit().orElseThrow().label() + ", and weights take Mb/s.";
    }
}
