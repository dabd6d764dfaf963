package org.btlsim.simulator.engine;

import java.util.List;
import org.btlsim.simulator.finding.Finding;

/** Judges the facts of one simulation. Each rule name has its explanation in {@code finding/rules/rails.md}. */
public interface RailRule {
    List<Finding> check(Facts facts);
}
