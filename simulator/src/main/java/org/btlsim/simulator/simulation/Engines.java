package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.engine.Engine;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.ob1.btl.Rank;
import org.btlsim.simulator.ob1.engine.Ob1Engine;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.timing.Framing;
import org.btlsim.simulator.timing.PortDefaults;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.tuning.Workload;
import org.btlsim.simulator.ucx.engine.UcxEngine;
import org.btlsim.simulator.units.Size;

/** The one place that asks which PML carries a job, and the only one that knows the engines. */
public final class Engines {
    private static final Engine OB1 = new Ob1Engine();
    private static final Engine UCX = new UcxEngine();

    private Engines() {}

    /** Under the engine that the scenario's settings choose. With one host as both ends, both ranks run on it. */
    public static Connection connect(Scenario scenario, Host from, Host to) {
        PmlChoice mine = choose(scenario, from);
        PmlChoice theirs = choose(scenario, to);
        PmlChoice pml = mine.outcome().compareTo(theirs.outcome()) >= 0 ? mine : theirs;
        return of(pml).connect(scenario, from, to, pml);
    }

    public static Timing timing(Connection connection) {
        return new Timing(connection, of(connection.pml()));
    }

    /** For trying settings between two hosts. Each trial chooses its engine again, since a fix can change it. */
    public static Workload workload(Scenario scenario, Host from, Host to, Datatype datatype, Size large) {
        return new Workload(scenario, datatype, large, changed -> timing(connect(changed, from, to)));
    }

    /** The packets on one of a host's rails. */
    public static Framing framing(Scenario scenario, Host host, Rail rail) {
        return PortDefaults.framing(rail, scenario.configurationOf(host.group()), of(choose(scenario, host)));
    }

    static Engine of(PmlChoice pml) {
        return switch (pml.engine()) {
            case OB1 -> OB1;
            case UCX -> UCX;
            default -> throw new IllegalArgumentException("No engine models " + pml.engine());
        };
    }

    /** The PMLs that may beat ob1 under a {@code pml} list, given the hardware and a build that has them. */
    public static List<Pml> rivalsOfOb1(Release release, ComponentList list) {
        return Pml.of(release).stream()
                .filter(pml -> pml.bypassesBtls() && list.allows(pml.component()))
                .toList();
    }

    /** The PML that carries the messages without BTLs, if a {@code pml} list leaves no other choice. */
    public static Optional<Pml> forcedRival(Release release, ComponentList list) {
        List<Pml> rivals = rivalsOfOb1(release, list);
        return list.includes() && rivals.size() == Set.copyOf(list.names()).size()
                ? rivals.stream().findFirst()
                : Optional.empty();
    }

    /** A latency as ob1 compares it, with the names that can set it, weakest first. */
    public record BtlLatency(long number, List<String> parameters) {}

    /** For judging settings when nothing is known of a rail but its name. */
    public static BtlLatency latencyOf(String rail, Btl btl, Configuration configuration) {
        Declared latency = Rank.latencyOf(
                Rail.builder(rail, btl.name(), null, Place.of("")).build(), btl, configuration);
        return new BtlLatency(latency.number(), latency.parameters());
    }

    private static PmlChoice choose(Scenario scenario, Host host) {
        Configuration configuration = scenario.configurationOf(host.group());
        ComponentList list = configuration.components("pml");
        if (scenario.ucx() != null && list.includes() && list.names().equals(List.of("ucx"))) {
            return new PmlChoice(Pml.UCX, PmlChoice.Outcome.CERTAIN, "");
        }
        if (!list.allows("ob1")) {
            String rival = list.excludes() ? "another PML" : String.join(" or ", list.names());
            return new PmlChoice(Pml.OB1, PmlChoice.Outcome.RIVAL, rival);
        }
        if (list.includes() && list.names().size() == 1) {
            return new PmlChoice(Pml.OB1, PmlChoice.Outcome.CERTAIN, "");
        }
        for (String rival : rivals(configuration.release(), host)) {
            if (list.allows(rival)) {
                return new PmlChoice(Pml.OB1, PmlChoice.Outcome.PROBABLY_RIVAL, rival);
            }
        }
        return new PmlChoice(Pml.OB1, PmlChoice.Outcome.PROBABLE, "");
    }

    /** Those that beat ob1's priority of 20 on the host's hardware, strongest first. */
    private static List<String> rivals(Release release, Host host) {

        boolean intel =
                hasRail(host, "(qib|ipath).*") || (hasRail(host, "hfi.*") && release.has(StripingTrait.PSM2_WINS));
        // An IPoIB interface betrays the adapter beneath it.
        boolean mellanox = hasRail(host, "mlx.*") || (!intel && hasRail(host, "ib\\d.*|ib[ps]\\d.*"));
        boolean ofi = host.rails().stream().anyMatch(rail -> rail.kind().ports() == BtlKind.Ports.LIBFABRIC);
        List<String> rivals = new ArrayList<>();
        if ((mellanox && release.has(StripingTrait.UCX_WINS_ON_MELLANOX))
                || release.has(StripingTrait.UCX_WINS_WHEREVER_IT_STARTS)) {
            rivals.add("ucx");
        }
        if (mellanox && release.has(StripingTrait.YALLA_WINS_ON_MELLANOX)) {
            rivals.add("yalla");
        }
        if (intel
                || (mellanox && release.has(StripingTrait.MXM_WINS_ON_MELLANOX))
                || (ofi && release.has(StripingTrait.OFI_WINS))) {
            rivals.add("cm");
        }
        return rivals;
    }

    private static boolean hasRail(Host host, String names) {
        return host.rails().stream().anyMatch(rail -> rail.name().matches(names));
    }
}
