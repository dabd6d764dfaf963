package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.LaunchLine.Option;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;

/** Finds a way to map, rank or bind that mpirun refuses, given as an option or as a parameter. */
record InvalidPlacement(@Override RuleId id) implements OptionRule {
    /** Each parameter with its option. PRRTE lets a wrong default for binding pass. */
    private static final Map<String, String> OF_PRRTE =
            Map.of("rmaps_default_mapping_policy", "map-by", "rmaps_default_ranking_policy", "rank-by");

    private static final Map<String, String> OF_ORTE = Map.of(
            "rmaps_base_mapping_policy", "map-by",
            "rmaps_base_ranking_policy", "rank-by",
            "hwloc_base_binding_policy", "bind-to");

    @Override
    public Stream<Finding> check(Setup setup) {
        return Stream.concat(
                OptionRule.super.check(setup),
                setup.jobs().stream()
                        .filter(job -> job.release().has(SettingsTrait.EVERY_NAME_IS_KNOWN))
                        .flatMap(job -> Stream.concat(job.winners(), job.winners(Namespace.PRTE))
                                .flatMap(entry -> judge(entry, job).stream())));
    }

    @Override
    public Stream<Finding> check(List<Option> options, Setup setup) {
        Release release = setup.release();
        return options.stream()
                .filter(option -> option.resolved() && !option.arguments().isEmpty())
                .flatMap(option -> PlacementValue.of(option.word(), option.value(), release).stream()
                        .filter(value -> !value.isAccepted())
                        .map(value -> report(option, value, new LaunchPlacement(options, release))));
    }

    private Finding report(Option option, PlacementValue value, LaunchPlacement placement) {
        Optional<Fix> fix = value.synonym()
                .map(same -> Edits.argument(option, same, true))
                .or(() -> value.nearest(placement.wholeHostMapping().isEmpty())
                        .map(near -> Edits.argument(option, near, false)))
                .or(() -> Optional.<Fix>of(new Fix.Advice(
                                "write --map-by pe-list=LIST:ordered in place of it and the list's option"))
                        .filter(advice -> option.value().matches("cpu-?list.*")));
        return refused(option, message(option.name(), option.value(), value, placement.release()))
                .withFix(fix.orElse(null));
    }

    private Optional<Finding> judge(Entry entry, JobSettings job) {
        boolean isPrrte = job.release().has(SettingsTrait.PRRTE_LAUNCHER);
        String option = (isPrrte ? OF_PRRTE : OF_ORTE).get(entry.name());
        LauncherRoute route = new LauncherRoute(entry, job);
        if (option == null || !entry.resolved() || StrayText.in(entry).isPresent() || !route.startsMpirun()) {
            return Optional.empty();
        }
        return PlacementValue.of(option, entry.text(), job.release())
                .map(PlacementValue::asDefault)
                .filter(value ->
                        !value.isAccepted() && (isPrrte ? route.takesEffect() : entry.namespace() == Namespace.MCA))
                .map(value -> willNotStart(entry, message(entry.name(), entry.text(), value, job.release()))
                        .withFix(value.synonym()
                                .or(() -> value.nearest(false))
                                .map(other -> Edits.value(entry, other)
                                        .onlyCureIf(value.synonym().isPresent()))
                                .orElse(null)));
    }

    private static String message(String name, String text, PlacementValue value, Release release) {
        return "The mpirun of " + release + " refuses " + Spelling.quote(text) + ": " + name + " takes "
                + value.choices() + ".";
    }
}
