package org.btlsim.cli.serve;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.btlsim.reports.chart.Charts;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Json;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.DeclaredRail;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;

/** Tells the page what the controls of one rail show. */
record RailCard(Simulation simulation, Side side, Rail rail) {
    /**
     * A slider has this many steps up to its link's rate, and runs on to twice that rate. They are few enough for a
     * pointer to hit each, and one of them is an eighth of the rate: the slip of bytes for bits.
     */
    private static final int STEPS_TO_LINK = 40;

    private static final double USUAL_MBPS = 10_000;

    /** A share this close to the weight is not worth a figure of its own. */
    private static final double SAME_SHARE = 0.01;

    void write(Json json) {
        double linkMbps = rail.link() == null ? USUAL_MBPS : rail.link().rate().toMbps();
        long step = Math.max(1, Math.round(linkMbps / STEPS_TO_LINK));
        json.text("colour", Charts.cssColour(Colour.of(side.host().rails().indexOf(rail))))
                .number("step", step)
                .number("most", 2 * STEPS_TO_LINK * step)
                .texts("fields", fields())
                .object("shown", this::shown);
        PageFindings.write(json, reasons());
    }

    private void shown(Json json) {
        DeclaredRail declared = side.declared(rail).orElse(null);
        Bandwidth bandwidth = declared == null ? null : declared.bandwidth();
        json.text("name", rail.name())
                .text("btl", kind())
                .text("link", Objects.toString(rail.link(), "unknown"))
                .text("numa", Integer.toString(rail.numaDistance()))
                .text("bandwidth", bandwidth == null ? "" : Numbers.upTo(0, bandwidth.toMbps()))
                .text(
                        "latency",
                        declared == null
                                ? ""
                                : Numbers.upTo(0, declared.latency().toMicros()))
                .text("role", role());
    }

    /** Under ob1 settings declare a rail's figures. UCX works them out, and minds where an adapter sits. */
    private List<String> fields() {
        return side.bandwidthParameter(rail).isPresent()
                ? List.of("declared")
                : rail.isRdma() ? List.of("numa") : List.of();
    }

    private String kind() {
        if (!rail.hardwareOnly()) {
            return rail.btl();
        }
        return rail.isRdma() ? rail.layer().label() : RailEdits.IP_INTERFACE;
    }

    private String role() {
        if (!side.carries(rail)) {
            return "idle";
        }
        if (!side.knowsWeights()) {
            return "weight unknown";
        }
        boolean isSimulated = side.equals(simulation.connection().sender()) && simulation.knowsSplits();
        double weight = side.weight(rail);
        double share = isSimulated
                ? simulation.longRun(simulation.large()).share(rail.name())
                : about(Set.of(RuleId.RAIL_EXCLUDED_BY_LATENCY)).isEmpty() ? weight : 0;
        if (share == 0 || weight == 0) {
            return "idle for large messages";
        }
        return "weight " + Numbers.percent(weight)
                + (Math.abs(share - weight) < SAME_SHARE ? "" : ", carries " + Numbers.percent(share));
    }

    /** Why the rail is idle, or why its sliders move nothing. */
    private List<Finding> reasons() {
        // The findings on idle rails would not do: the other host may have a rail of the same name.
        List<Finding> reasons = new ArrayList<>(side.idle(rail)
                .filter(idle -> simulation.connection().starts() && (!side.carries(rail) || side.weight(rail) == 0))
                .map(idle -> List.of(Finding.note(RuleId.IDLE_RAIL, rail.name() + " is idle: " + idle.why() + ".")))
                .orElseGet(() -> about(Set.of(RuleId.RAIL_EXCLUDED_BY_LATENCY, RuleId.RAIL_NOT_STRIPED))));
        List<Optional<String>> parameters = List.of(side.bandwidthParameter(rail), side.latencyParameter(rail));
        simulation.findings().stream()
                .filter(finding -> finding.id() == RuleId.SETTING_IGNORED && parameters.contains(finding.parameter()))
                .forEach(reasons::add);
        return reasons;
    }

    private List<Finding> about(Set<RuleId> rules) {
        return simulation.findings().stream()
                .filter(finding ->
                        rules.contains(finding.id()) && finding.rail().equals(Optional.of(rail.name())))
                .toList();
    }
}
