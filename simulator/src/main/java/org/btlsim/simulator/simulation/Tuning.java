package org.btlsim.simulator.simulation;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.application.Histogram;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.tuning.Mix;
import org.btlsim.simulator.tuning.Moves;
import org.btlsim.simulator.tuning.Recommendation;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.tuning.Tuner;
import org.btlsim.simulator.units.Size;

/** Settings that help a scenario, with its simulation before and after them. Immutable. */
public final class Tuning {
    private static final Size SMALLEST_LARGE = Size.ofMiB(1);
    private static final List<RuleId> KEEP_FROM_UCX = List.of(RuleId.UCX_NOT_USED, RuleId.JOB_CANNOT_START);

    private final Recommendation advice;
    private final Simulation before;
    private final Simulation after;

    private Tuning(Recommendation advice, Simulation before, Simulation after) {
        this.advice = advice;
        this.before = before;
        this.after = after;
    }

    /** For the largest size of the query if that is 1 MiB or more, else for 64 MiB. */
    @Internal
    public static Tuning of(Scenario scenario, Query query) {
        Size large = query.sizes().stream()
                .filter(size -> size.compareTo(SMALLEST_LARGE) >= 0)
                .max(Comparator.naturalOrder())
                .orElse(Sweep.LARGE);
        Simulation before = new Simulation(scenario, query, large, /* bothWays= */ true);
        Trial start = withUcxRestored(before);
        Moves moves = Engines.of(start.connection().pml()).moves();
        Recommendation advice = Tuner.advise(start, moves, mixOf(before).orElse(null));
        Scenario tuned = before.trial().workload().with(advice.after().settings());
        return new Tuning(advice, before, new Simulation(tuned, query, large, /* bothWays= */ true));
    }

    /** A job that a mistake keeps from UCX is tuned under UCX, with the fixes of its findings. */
    private static Trial withUcxRestored(Simulation simulation) {
        Trial given = simulation.trial();
        List<Finding> serious =
                simulation.findings().stream().filter(Finding::isSerious).toList();
        if (serious.stream().noneMatch(finding -> KEEP_FROM_UCX.contains(finding.id()))) {
            return given;
        }
        Map<String, String> settings = new LinkedHashMap<>();
        for (Finding finding : serious) {
            if (finding.cure().orElse(null) instanceof Fix.Settings fix
                    && (KEEP_FROM_UCX.contains(finding.id()) || !fix.env().isEmpty())) {
                settings.putAll(fix.all());
            }
        }
        Trial restored = given.and(settings);
        return restored.connection().pml().engine() == Pml.UCX
                        && restored.connection().carriesMessages()
                ? restored
                : given;
    }

    /** Settings hold for a whole job, so they are judged on all that its hosts send to each other. */
    private static Optional<Mix> mixOf(Simulation simulation) {
        return simulation
                .application()
                .map(application -> new Histogram(application.layout().betweenHosts()).mix())
                .filter(mix -> mix.bytes() > 0);
    }

    /** The messages that the settings were chosen for; empty if they are for large ones. */
    @Internal
    public Optional<Mix> mix() {
        return mixOf(before);
    }

    /** MCA names and values to set on top of the scenario's. Empty if nothing helps. */
    public Map<String, String> settings() {
        return fix().mca();
    }

    /** Environment variables, such as UCX's, to set on top of the scenario's. */
    public Map<String, String> variables() {
        return fix().env();
    }

    /** Both kinds. */
    @Internal
    public Fix.Settings fix() {
        return advice.after().asFix();
    }

    public Simulation before() {
        return before;
    }

    public Simulation after() {
        return after;
    }

    @Internal
    public Recommendation advice() {
        return advice;
    }

    /** The scenario's own settings that the new ones have to beat. */
    @Internal
    public List<Setting> replaced() {
        Set<Setting> replaced = new LinkedHashSet<>();
        for (Side side : before.connection().sides()) {
            UcxConfiguration ucx =
                    before.scenario().ucxConfigurationOf(side.host().group());
            for (String name : settings().keySet()) {
                side.configuration().winner(name).ifPresent(replaced::add);
            }
            for (String name : variables().keySet()) {
                ucx.winner(name).ifPresent(replaced::add);
            }
        }
        return List.copyOf(replaced);
    }
}
