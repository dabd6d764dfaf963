package org.btlsim.simulator.ob1.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.btl.RailLoss;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Bandwidth;

/** Reports the rails that start-up leaves out although no list asked it to, with what that costs. */
public final class RailsLost implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        if (!facts.connection().starts()) {
            return List.of();
        }
        Map<String, Finding> byCause = new LinkedHashMap<>();
        for (Endpoint side : Ob1Connection.of(facts.connection()).endpoints()) {
            String host = side == facts.connection().sender()
                    ? ""
                    : " of " + side.host().name();
            for (RailLoss loss : side.losses()) {
                // Like any idle rail, each of these has its own note.
                List<List<Rail>> groups = loss.rule() == RuleId.IDLE_RAIL
                        ? loss.rails().stream().map(List::of).toList()
                        : List.of(loss.rails());
                Remedy remedy = null;
                for (List<Rail> rails : groups) {
                    String cause =
                            rails.stream().map(Rail::name).sorted().findFirst().orElseThrow() + " " + loss.why();
                    if (!byCause.containsKey(cause)) {
                        remedy = remedy != null ? remedy : remedy(facts, loss);
                        byCause.put(cause, finding(loss, rails, host, remedy));
                    }
                }
            }
        }
        return List.copyOf(byCause.values());
    }

    private static Remedy remedy(Facts facts, RailLoss loss) {
        Predicate<Trial> isBack = trial -> Endpoint.bothOf(trial.connection())
                .flatMap(side -> side.losses().stream())
                .noneMatch(left -> left.rails().contains(loss.rails().get(0)));
        return loss.cure() instanceof Fix.Settings
                ? Remedy.tried(facts, isBack, Ob1Move.RESTORE_RAILS)
                : new Remedy(facts.trial(), null);
    }

    private static Finding finding(RailLoss loss, List<Rail> rails, String host, Remedy remedy) {
        String names = Listing.and(rails.stream().map(Rail::name).toList()) + host;
        String opening = loss.rule() == RuleId.BTL_TURNED_OFF
                ? rails.get(0).btl()
                        + (loss.isCertain() ? " is off, which idles " : " may be off, which would idle ")
                        + names
                : names + (rails.size() == 1 ? " is idle" : " are idle");
        String message = opening + ": " + loss.why() + "."
                + (loss.isCertain() ? "" : " That depends on a counter which this release never sets.")
                + (remedy.cost().isEmpty() ? unused(rails, loss.isCertain()) : remedy.cost());
        Finding finding = loss.rule() == RuleId.IDLE_RAIL
                ? Finding.note(loss.rule(), message)
                : Finding.silentlyWrong(loss.rule(), message);
        return Facts.blame(finding, loss.setting(), rails.get(0))
                .withFix(loss.cure() instanceof Fix.Advice ? loss.cure() : remedy.fix());
    }

    private static String unused(List<Rail> rails, boolean isCertain) {
        double mbps = rails.stream()
                .flatMap(rail -> Wire.rateOf(rail).stream())
                .mapToDouble(Bandwidth::toMbps)
                .sum();
        return mbps == 0
                ? ""
                : (isCertain ? " That leaves " : " It would leave ") + Bandwidth.ofMbps(mbps) + " unused.";
    }
}
