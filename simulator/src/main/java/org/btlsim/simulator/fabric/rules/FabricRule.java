package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.text.Numbers;

/** One kind of fault in a fabric. */
public interface FabricRule {
    /** More findings of one rule than this would bury the others. */
    int MOST_FINDINGS = 20;

    List<Finding> check(Survey survey);

    static Stream<Finding> checkAll(Survey survey) {
        return Stream.of(
                        new UnreachableHosts(),
                        new RailWithoutPath(),
                        new DegradedCable(),
                        new MissingRail(),
                        new SlowerBtl(),
                        new NarrowPath(),
                        new PairFindings(),
                        new LinkUnknown(),
                        new SinglePointOfFailure(),
                        new Oversubscribed())
                .flatMap(rule -> rule.check(survey).stream());
    }

    /** The first findings; the last of them says how many are left out. */
    static List<Finding> capped(List<Finding> findings) {
        return capped(findings, UnaryOperator.identity());
    }

    /** The same, with a last touch that is given only to those that are kept. */
    static List<Finding> capped(List<Finding> findings, UnaryOperator<Finding> finish) {
        List<Finding> first = new ArrayList<>(
                findings.stream().limit(MOST_FINDINGS).map(finish).toList());
        if (findings.size() > MOST_FINDINGS) {
            Finding last = first.remove(MOST_FINDINGS - 1);
            first.add(last.adding(" " + Numbers.count(findings.size() - MOST_FINDINGS, "more finding")
                    + " of this kind are not listed."));
        }
        return first;
    }
}
