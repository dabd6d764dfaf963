package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.LaunchLine.Option;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Spelling;

/** Finds a value of {@code --map-by}, {@code --rank-by} or {@code --bind-to} that mpirun refuses. */
final class InvalidPlacement implements OptionRule {
    @Override
    public RuleId id() {
        return RuleId.INVALID_PLACEMENT;
    }

    @Override
    public Stream<Finding> check(List<Option> options, Setup setup) {
        Release release = setup.release();
        return options.stream()
                .filter(option -> option.resolved() && !option.arguments().isEmpty())
                .flatMap(option -> PlacementValue.of(option.word(), option.value(), release).stream()
                        .filter(value -> !value.isAccepted())
                        .map(value -> report(option, value, release)));
    }

    private Finding report(Option option, PlacementValue value, Release release) {
        Optional<Fix> fix = value.synonym()
                .map(same -> Edits.argument(option, same, true))
                .or(() -> value.nearest().map(near -> Edits.argument(option, near, false)));
        return refused(
                        option,
                        "The mpirun of " + release + " refuses " + Spelling.quote(option.value()) + ": " + option.name()
                                + " takes " + value.choices() + ".")
                .withFix(fix.orElse(null));
    }
}
