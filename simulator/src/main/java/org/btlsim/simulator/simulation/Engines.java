package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.engine.Engine;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.ob1.btl.Rank;
import org.btlsim.simulator.ob1.engine.Ob1Engine;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.timing.Framing;
import org.btlsim.simulator.timing.PortDefaults;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.tuning.Workload;
import org.btlsim.simulator.ucx.engine.UcxEngine;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** The one place that asks which PML carries a job, and the only one that knows the engines. */
public final class Engines {
    private static final Engine OB1 = new Ob1Engine();
    private static final Engine UCX = new UcxEngine();

    private Engines() {}

    /** Under the engine that the scenario's settings choose. With one host as both ends, both ranks run on it. */
    public static Connection connect(Scenario scenario, Host from, Host to) {
        PmlChoice pml = agree(scenario, from, to);
        // The BTLs are opened under any PML, so a fault in their list still stops the job.
        if (pml.engine() != Pml.OB1 && (setsBtlList(scenario, from) || setsBtlList(scenario, to))) {
            Connection btls = OB1.connect(scenario, from, to, unmodelled(pml.simulated(), null));
            if (btls.obstacle().isPresent()) {
                return btls;
            }
        }
        return of(pml).connect(scenario, from, to, pml);
    }

    private static boolean setsBtlList(Scenario scenario, Host host) {
        Configuration configuration = scenario.configurationOf(host.group());
        return configuration.winner("btl").isPresent()
                || configuration.components("pml").mixesNegation();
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
        if (!list.includes() || list.allows("ob1")) {
            return Optional.empty();
        }
        List<Pml> rivals = rivalsOfOb1(release, list);
        return rivals.size() == Set.copyOf(list.names()).size()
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

    /** For a job whose hardware is not known: what its settings make likely. Empty if the hardware would decide. */
    public static Optional<String> likelyPml(Release release, List<Setting> settings) {
        // Whoever sets UCX's variables expects an adapter for it.
        boolean tunesUcx = settings.stream().anyMatch(setting -> setting.namespace() == Namespace.UCX);
        Place nowhere = Place.of("");
        List<Rail> rails = List.of(Rail.builder(tunesUcx ? "ib0" : "eth0", Rail.BTL_OF_INTERFACE, null, nowhere)
                .build());
        Scenario guess =
                Scenario.ofRails("", rails, nowhere).withRelease(release).withSettings(settings);
        PmlChoice pml = choose(guess, guess.host(0));
        boolean isOpen = pml.outcome() == PmlChoice.Outcome.PROBABLE
                && !tunesUcx
                && release.has(StripingTrait.UCX_OUTRANKS_OB1)
                && guess.configurationOf(guess.host(0).group())
                        .components("pml")
                        .allows("ucx");
        return isOpen ? Optional.empty() : Optional.of(pml.likely());
    }

    static Optional<Remark> ucxRefusal(Scenario scenario, Host host) {
        return UcxEngine.refusal(scenario, host);
    }

    private static PmlChoice choose(Scenario scenario, Host host) {
        Configuration configuration = scenario.configurationOf(host.group());
        ComponentList list = configuration.components("pml");
        if (list.allows("ob1")
                && list.includes()
                && rivalsOfOb1(configuration.release(), list).isEmpty()) {
            return new PmlChoice(Pml.OB1, PmlChoice.Outcome.CERTAIN, "", null, null);
        }
        PmlBids bids = new PmlBids(scenario, host);
        PmlBids.Bid sure =
                bids.all().stream().filter(PmlBids.Bid::isSure).findFirst().orElse(null);
        if (bids.all().isEmpty()) {
            return withoutBids(configuration, bids.ucxRefusal());
        }
        PmlBids.Bid best = bids.all().get(0);
        if (sure == null || (sure.pml() != Pml.OB1 && sure.pml() != Pml.UCX)) {
            return unmodelled(best.pml().component(), null);
        }
        Remark aside = sure.pml() == Pml.OB1 ? bids.ucxRefusal() : null;
        if (best.pml() != sure.pml()) {
            return new PmlChoice(
                    sure.pml(), PmlChoice.Outcome.PROBABLY_RIVAL, best.pml().component(), null, aside);
        }
        boolean isSettled = sure.pml() == Pml.UCX || aside != null;
        return new PmlChoice(
                sure.pml(), isSettled ? PmlChoice.Outcome.CERTAIN : PmlChoice.Outcome.PROBABLE, "", null, aside);
    }

    /** Any other PML that the list asks for is taken to find its hardware. */
    private static PmlChoice withoutBids(Configuration configuration, @Nullable Remark ucxRefusal) {
        ComponentList list = configuration.components("pml");
        Optional<String> other = list.names().stream()
                .filter(name ->
                        list.includes() && !List.of("ucx", "monitoring", "v").contains(name))
                .findFirst();
        if (other.isPresent() || !list.allows("ucx")) {
            return unmodelled(other.orElse("cm"), null);
        }
        Remark why = ucxRefusal != null
                ? ucxRefusal
                : new Remark(
                        "Open MPI " + configuration.release() + " has no pml ucx.",
                        configuration.winner("pml").orElse(null));
        return unmodelled("ucx", new Remark(why.text() + " The pml list leaves no other choice.", why.setting()));
    }

    /** ob1 still describes the rails of such a job. */
    private static PmlChoice unmodelled(String rival, @Nullable Remark obstacle) {
        return new PmlChoice(Pml.OB1, PmlChoice.Outcome.RIVAL, rival, obstacle, null);
    }

    /** Open MPI stops a job whose ranks chose differently ({@code mca_pml_base_pml_check_selected}). */
    private static PmlChoice agree(Scenario scenario, Host from, Host to) {
        PmlChoice mine = choose(scenario, from);
        PmlChoice theirs = from.isLike(to) ? mine : choose(scenario, to);
        PmlChoice weaker = mine.outcome().compareTo(theirs.outcome()) >= 0 ? mine : theirs;
        if (mine.obstacle() != null || theirs.obstacle() != null) {
            return mine.obstacle() != null ? mine : theirs;
        }
        if (mine.engine() == theirs.engine() || !weaker.isModelled()) {
            return weaker;
        }
        Remark why = mine.engine() == Pml.OB1 ? mine.ucxAside() : theirs.ucxAside();
        String text = from.name() + " chooses pml " + mine.simulated() + " and " + to.name() + " chooses "
                + theirs.simulated() + ", but all ranks must agree." + (why == null ? "" : " " + why.text());
        return unmodelled("ucx", new Remark(text, why == null ? null : why.setting()));
    }
}
