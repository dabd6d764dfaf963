package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.striping.Endpoint;
import org.btlsim.simulator.text.Spelling;

/** Finds a rail whose bandwidth is in another unit than its neighbours'. */
final class UnitMismatch implements RailRule {

    /** On either rank, one for each rail name. */
    static List<Claim> mismatched(Facts facts) {
        Map<String, Claim> found = new LinkedHashMap<>();
        for (Endpoint side : facts.connection().carriesMessages() ? facts.sides() : List.<Endpoint>of()) {
            List<Claim> claims = Claim.of(side);
            for (Claim claim : claims) {
                if (claim.isInAnotherUnit() && !claims.stream().allMatch(claim::isOffLike)) {
                    found.putIfAbsent(claim.rail().name(), claim);
                }
            }
        }
        return List.copyOf(found.values());
    }

    @Override
    public List<Finding> check(Facts facts) {
        List<Finding> findings = new ArrayList<>();
        Imbalance imbalance = new Imbalance(facts);
        for (Claim claim : mismatched(facts)) {
            String message = subject(facts, claim) + " is declared at " + claim.proportion() + ": " + cause(claim)
                    + imbalance.cost() + imbalance.limitsOfFix(claim);
            Setting setting = claim.declared().origin() == Declared.Origin.SET
                    ? claim.declared().setting()
                    : null;
            findings.add(Facts.blame(Finding.warning(RuleId.UNIT_MISMATCH, message), setting, claim.rail())
                    .withConsequence(Consequence.RUNS_SILENTLY_WRONG)
                    .withFix(imbalance.fix().orElse(null)));
        }
        return findings;
    }

    /** The rail, with its host if only the receiver is at fault. */
    static String subject(Facts facts, Claim claim) {
        boolean sending = claim.side() == facts.connection().sender();
        return claim.rail().name()
                + (sending ? "" : " of " + claim.side().rank().host().name());
    }

    private static String cause(Claim claim) {
        long figure = claim.declared().number();
        Setting setting = claim.declared().setting();
        if (setting != null && claim.isBlownUpBySuffix()) {
            return Spelling.quote(setting.text()) + " is read as " + figure
                    + " Mb/s, because k, m and g multiply by powers of 1024.";
        }
        return figure + " is its rate in " + claim.unit().orElseThrow().label() + ", and weights take Mb/s.";
    }
}
