package org.btlsim.simulator.fabric.review;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.text.Numbers;

/** One kind of fault in a fabric. */
interface Rule {
    /** More findings of one rule than this would bury the others. */
    int MOST_FINDINGS = 20;

    List<Finding> check(Survey survey);

    /** The first findings; the last of them says how many are left out. */
    static List<Finding> capped(List<Finding> findings) {
        if (findings.size() <= MOST_FINDINGS) {
            return findings;
        }
        List<Finding> first = new ArrayList<>(findings.subList(0, MOST_FINDINGS - 1));
        Finding last = findings.get(MOST_FINDINGS - 1);
        first.add(last.withMessage(last.message() + " " + Numbers.count(findings.size() - MOST_FINDINGS, "more finding")
                + " of this kind are not listed."));
        return first;
    }
}
