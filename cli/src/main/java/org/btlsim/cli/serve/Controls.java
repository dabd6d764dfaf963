package org.btlsim.cli.serve;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.reports.chart.Charts;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Json;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.DeclaredRail;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Printable;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;

/** Tells the page what its controls show and offer. */
final class Controls {
    /**
     * A slider has this many steps up to its link's rate, and runs on to twice that rate. They are few enough for a
     * pointer to hit each, and one of them is an eighth of the rate: the slip of bytes for bits.
     */
    private static final int STEPS_TO_LINK = 40;

    private static final double USUAL_MBPS = 10_000;

    private Controls() {}

    /** The ends of the simulated path that have controls: those of the scenario's first one or two groups of hosts. */
    static List<Side> sides(Simulation simulation) {
        Side sender = simulation.connection().sender();
        Side receiver = simulation.connection().receiver();
        boolean alike = sender.host().group().equals(receiver.host().group());
        return alike ? List.of(sender) : List.of(sender, receiver);
    }

    static void write(Simulation simulation, Size size, Json json) {
        Scenario scenario = simulation.scenario();
        Release release = scenario.release();
        json.text("release", Objects.toString(scenario.openmpi(), ""))
                .texts("releases", releases(release))
                .texts("btls", networkBtls())
                .texts("parameters", parameters(scenario))
                .text("size", size.toString())
                .bytes("bytes", size)
                .array("groups", sides(simulation), Controls::group)
                .array(
                        "settings",
                        new Configuration(release, scenario.settings()).winners(),
                        (item, setting) -> item.text("name", setting.name()).text("value", setting.text()));
    }

    /** Those with tables of their own, and the patch release in use. */
    private static List<String> releases(Release inUse) {
        return Stream.concat(Release.all().stream(), Stream.of(inUse))
                .map(Release::name)
                .distinct()
                .toList();
    }

    private static List<String> networkBtls() {
        return Release.all().stream()
                .flatMap(release -> release.btls().stream())
                .filter(btl -> btl.reach() == Btl.Reach.NETWORK)
                .map(Btl::name)
                .distinct()
                .sorted()
                .toList();
    }

    /** Suggestions for a new setting: those of ob1 and of the first host's BTLs. */
    private static List<String> parameters(Scenario scenario) {
        List<String> prefixes = Stream.concat(
                        scenario.host(0).group().rails().stream().map(rail -> "btl_" + rail.btl() + "_"),
                        Stream.of("pml_ob1_", "mpi_leave_pinned"))
                .toList();
        return scenario.release().parameters().all().stream()
                .map(Parameter::name)
                .filter(name -> prefixes.stream().anyMatch(name::startsWith))
                .sorted()
                .toList();
    }

    private static void group(Json json, Side side) {
        HostGroup group = side.host().group();
        List<Integer> positions =
                IntStream.range(0, group.rails().size()).boxed().toList();
        json.text("hosts", Printable.line(HostList.compress(group.names())))
                .array("rails", positions, (item, position) -> {
                    item.text("colour", Charts.cssColour(Colour.of(position)));
                    rail(item, side, group.rails().get(position));
                });
    }

    private static void rail(Json json, Side side, Rail rail) {
        Optional<Bandwidth> declared = side.declared(rail).map(DeclaredRail::bandwidth);
        double linkMbps = rail.link() == null ? USUAL_MBPS : rail.link().rate().toMbps();
        long step = Math.max(1, Math.round(linkMbps / STEPS_TO_LINK));
        json.number("step", step).number("most", 2 * STEPS_TO_LINK * step);
        json.object(
                "shown",
                shown -> shown.text("name", rail.name())
                        .text("btl", rail.btl())
                        .text("link", Objects.toString(rail.link(), "unknown"))
                        .text(
                                "bandwidth",
                                declared.map(known -> Long.toString(Math.round(known.toMbps())))
                                        .orElse(""))
                        .text("role", role(side, rail)));
    }

    private static String role(Side side, Rail rail) {
        if (side.weight(rail) == 0) {
            return "idle";
        }
        return side.knowsWeights() ? "weight " + Numbers.percent(side.weight(rail)) : "weight unknown";
    }
}
