package org.btlsim.simulator.assessment;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.fit.Curve;
import org.btlsim.simulator.scenario.Benchmark;
import org.jspecify.annotations.Nullable;

/**
 * Fitted benchmark tables, each beside its expectation if there is one.
 *
 * <pre>{@code
 * Assessment.of(tables, Expectation.NONE.withRate(Bandwidth.parse("1900 MB/s")))
 * }</pre>
 */
public record Assessment(List<Result> results) {
    /** One table. */
    public record Result(Curve curve, @Nullable Shortfall shortfall) {}

    public static Assessment of(List<Benchmark> tables, Expectation expectation) {
        return new Assessment(tables.stream()
                .map(table ->
                        new Result(Curve.of(table), expectation.against(table).orElse(null)))
                .toList());
    }

    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        for (Result result : results) {
            if (result.shortfall() != null) {
                result.shortfall().finding().ifPresent(findings::add);
            }
            findings.addAll(result.curve().findings());
        }
        return findings;
    }
}
