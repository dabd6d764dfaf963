package org.btlsim.simulator.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.RailView;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Sweep;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.striping.Split;
import org.junit.jupiter.api.Test;

/** What every engine owes. An engine's own test extends this, and supplies jobs that it carries. */
public abstract class EngineContract {
    private static final int JOBS = 25;

    protected abstract Pml engine();

    /** Two hosts that have a path and known rates. Some jobs must hold a mistake that settings can fix. */
    protected abstract Scenario job(Random random);

    private List<Simulation> simulations() {
        Random random = new Random(1);
        List<Simulation> simulations = new ArrayList<>();
        for (int i = 0; i < JOBS; i++) {
            Datatype datatype = i % 5 == 0 ? Datatype.STRIDED : Datatype.CONTIGUOUS;
            Simulation simulation =
                    Simulator.simulate(job(random), Query.sweep().withDatatype(datatype));
            assertThat(simulation.connection().pml().engine()).isEqualTo(engine());
            assertThat(simulation.messages()).as("job %d", i).isNotEmpty();
            simulations.add(simulation);
        }
        return simulations;
    }

    @Test
    void theBytesAddUpAndLeaveOnRailsThatCarry() {
        for (Simulation simulation : simulations()) {
            Side sender = simulation.connection().sender();
            for (Message message : simulation.messages()) {
                long carried = sender.rails().stream()
                        .filter(sender::carries)
                        .mapToLong(rail -> message.split().bytesOn(rail.name()))
                        .sum();
                assertThat(carried).isEqualTo(message.size().bytes());
                assertThat(message.split().stripes()).allMatch(stripe -> stripe.bytes() >= 0);
            }
        }
    }

    @Test
    void noRailBeatsItsLink() {
        for (Simulation simulation : simulations()) {
            for (Message message : simulation.messages()) {
                for (RailView rail : simulation.rails()) {
                    double onLink = (double) message.split().bytesOn(rail.name())
                            / rail.link().orElseThrow().toBytesPerSecond();
                    assertThat(message.time().orElseThrow().seconds()).isGreaterThanOrEqualTo(onLink);
                }
            }
        }
    }

    @Test
    void aRailThatCarriesNothingHasAReason() {
        for (Simulation simulation : simulations()) {
            Side sender = simulation.connection().sender();
            assertThat(sender.rails())
                    .allMatch(rail -> sender.carries(rail) || sender.idle(rail).isPresent());
        }
    }

    @Test
    void theProtocolChangesOnlyAtAThreshold() {
        for (Simulation simulation : simulations()) {
            for (Sweep.Range range : simulation.sweep().ranges()) {
                Split lowest = simulation
                        .connection()
                        .newJob()
                        .send(range.from(), simulation.query().datatype());
                assertThat(lowest.protocol()).isEqualTo(range.protocol());
            }
        }
    }

    @Test
    void theStepsGiveTheBytesOfEachRail() {
        for (Simulation simulation : simulations()) {
            Message last = simulation.messages().get(simulation.messages().size() - 1);
            String steps = String.join(" ", simulation.steps(last));
            last.split().stripes().stream()
                    .filter(stripe -> stripe.bytes() > 0)
                    .forEach(stripe -> assertThat(steps).contains(stripe.near().name(), Long.toString(stripe.bytes())));
        }
    }

    @Test
    void itNamesSettingsThatSteerIt() {
        for (Simulation simulation : simulations()) {
            assertThat(simulation.usefulSettings()).isNotEmpty().doesNotHaveDuplicates();
        }
    }

    @Test
    void aFixThatItOffersEndsItsFindingAndCostsNothing() {
        int tried = 0;
        for (Simulation before : simulations()) {
            for (Finding finding : before.findings()) {
                if (finding.cure().orElse(null) instanceof Fix.Settings fix) {
                    Simulation after =
                            Simulator.simulate(before.trial().workload().with(fix.all()), before.query());
                    assertThat(after.findings())
                            .as("after %s", fix.text())
                            .noneMatch(left ->
                                    left.id() == finding.id() && left.rail().equals(finding.rail()));
                    if (before.trial().isSafe()) {
                        assertThat(after.trial().mbps())
                                .isGreaterThanOrEqualTo(0.99 * before.trial().mbps());
                    }
                    tried++;
                }
            }
        }
        assertThat(tried).isPositive();
    }
}
