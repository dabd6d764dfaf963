package org.btlsim.simulator.ob1.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.engine.Engine;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.JobMayFail;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.Ob1Pacing;
import org.btlsim.simulator.ob1.Ob1Split;
import org.btlsim.simulator.ob1.btl.Adapter;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.ob1.moves.Ob1Moves;
import org.btlsim.simulator.ob1.rules.CrossedPorts;
import org.btlsim.simulator.ob1.rules.LinksNotConnected;
import org.btlsim.simulator.ob1.rules.MtuQuirk;
import org.btlsim.simulator.ob1.rules.NoPath;
import org.btlsim.simulator.ob1.rules.PinningTurnedOff;
import org.btlsim.simulator.ob1.rules.PutsBecomeSends;
import org.btlsim.simulator.ob1.rules.RailLeadsNowhere;
import org.btlsim.simulator.ob1.rules.RailUnitMismatch;
import org.btlsim.simulator.ob1.rules.RailsLost;
import org.btlsim.simulator.ob1.rules.ReleaseFault;
import org.btlsim.simulator.ob1.rules.ShortMessagesOnSlowRail;
import org.btlsim.simulator.ob1.rules.ShortQueues;
import org.btlsim.simulator.ob1.rules.ShortfallCause;
import org.btlsim.simulator.ob1.rules.SideEffectsMet;
import org.btlsim.simulator.ob1.rules.TcpPaths;
import org.btlsim.simulator.ob1.rules.UnmatchedSubnet;
import org.btlsim.simulator.ob1.rules.UnstripedRail;
import org.btlsim.simulator.ob1.rules.WeightMismatch;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.timing.Schedule;
import org.btlsim.simulator.tuning.Moves;
import org.btlsim.simulator.units.Size;

/** Open MPI's own PML, which stripes over the modules of its BTLs by their declared bandwidths. */
public final class Ob1Engine implements Engine {
    @Override
    public Connection connect(Scenario scenario, Host from, Host to, PmlChoice pml) {
        return Ob1Connection.between(scenario, from, to, pml);
    }

    @Override
    public void pace(Schedule schedule) {
        Ob1Pacing.pace(schedule);
    }

    @Override
    public Optional<Size> infinibandMtu(Rail rail, Configuration configuration) {
        return Adapter.mtuOf(rail, configuration);
    }

    @Override
    public Moves moves() {
        return new Ob1Moves();
    }

    @Override
    public List<RailRule> rules() {
        return List.of(
                new NoPath(),
                new RailLeadsNowhere(),
                new UnmatchedSubnet(),
                new JobMayFail(List.of(
                        Ob1Move.ONE_LINK,
                        Ob1Move.SAME_FRAGMENTS,
                        Ob1Move.SAME_BUFFERS,
                        Ob1Move.SAME_EXCLUSIVITY,
                        Ob1Move.COMMON_DEVICES,
                        Ob1Move.COMMON_NICS,
                        Ob1Move.KERNEL_ORDER,
                        Ob1Move.EQUAL_LATENCIES,
                        Ob1Move.PUT_NOT_GET,
                        Ob1Move.MORE_PUTS,
                        Ob1Move.MORE_SEND_RAILS)),
                new RailsLost(),
                new CrossedPorts(),
                new PinningTurnedOff(),
                new LinksNotConnected(),
                new PutsBecomeSends(),
                new ShortQueues(),
                new SideEffectsMet(),
                new RailUnitMismatch(),
                new WeightMismatch(),
                new TcpPaths(),
                new UnstripedRail(),
                new ShortMessagesOnSlowRail(),
                new ReleaseFault(),
                new MtuQuirk());
    }

    @Override
    public Optional<String> shortfall(Facts facts, List<Finding> findings) {
        return ShortfallCause.of(facts, findings);
    }

    @Override
    public List<String> steps(Connection connection, Split split) {
        return new Ob1Steps(Ob1Connection.of(connection), (Ob1Split) split).all();
    }

    @Override
    public List<String> usefulSettings(Side side) {
        List<String> prefixes = new ArrayList<>(List.of("pml_ob1_", "mpi_leave_pinned"));
        side.host().rails().forEach(rail -> prefixes.add("btl_" + rail.btl() + "_"));
        return side.configuration().release().parameters().all().stream()
                .map(Parameter::name)
                .filter(name -> prefixes.stream().anyMatch(name::startsWith))
                .sorted()
                .toList();
    }

    @Override
    public int modulesWithQueues(Side side) {
        return (int) ((Endpoint) side)
                .rank().modules().stream()
                        .filter(module -> module.kind().hasReceiveQueues())
                        .count();
    }
}
