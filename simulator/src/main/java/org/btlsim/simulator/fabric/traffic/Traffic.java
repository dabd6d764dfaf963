package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.PortNumbers;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/**
 * What happens when all flows start at once.
 *
 * @param ucx empty unless it carries some flow
 * @param ideal whether headers, latency and protocol costs were left out
 * @param failed the parts that were taken out
 * @param railsTakeTurns whether a job's first messages take much other rails than later ones
 * @param longRun when it would end if all messages were split as in the long run; null unless that is much otherwise
 * @param busiestLinks those that need longest for their bytes, in falling order
 */
public record Traffic(
        Scenario scenario,
        Optional<UcxVersion> ucx,
        Flows flows,
        boolean ideal,
        List<String> failed,
        FinishTimes times,
        boolean railsTakeTurns,
        @Nullable Time longRun,
        List<LinkLoad> busiestLinks,
        List<RailLoad> rails,
        List<Finding> findings) {
    /** Two times differ much if one is this many times the other. */
    private static final double MUCH = 1.1;

    /**
     * Runs the flows.
     *
     * @param flows among the hosts of that scenario
     * @param failed switches, hosts, rails ({@code host/rail}) and cables ({@code a..b}) to take out
     * @param progress told the fraction of the work that is done
     */
    public static Traffic of(
            Scenario scenario, Flows flows, boolean ideal, List<String> failed, DoubleConsumer progress) {
        Fabric intact = Fabric.of(scenario);
        Fabric fabric = intact.without(failed);
        PortNumbers ports = new PortNumbers(intact);
        TrafficRun run = new TrafficRun(fabric, ports, flows, ideal, flows.areInLongRun());
        FinishTimes times = run.run(progress);
        List<Finding> findings = new ArrayList<>(run.findings());
        findings.addAll(Fabric.assumptions(scenario));
        boolean turns = times.finished() > 0 && run.splitters().railsTakeTurns();
        Time longRun = null;
        if (turns && !flows.areInLongRun() && flows.fewestMessages() < Splitter.LONG_RUN) {
            FinishTimes later = new TrafficRun(fabric, ports, flows, ideal, true).run(fraction -> {});
            longRun = differMuch(times, later) ? later.by(1) : null;
        }
        return new Traffic(
                scenario,
                scenario.ucxUnder(run.splitters().engines()),
                flows,
                ideal,
                List.copyOf(failed),
                times,
                turns,
                longRun,
                run.busiestLinks(),
                run.railLoads(),
                findings);
    }

    private static boolean differMuch(FinishTimes first, FinishTimes later) {
        if (later.finished() != first.finished()) {
            return false;
        }
        double ratio = first.by(1).seconds() / later.by(1).seconds();
        return ratio > MUCH || ratio < 1 / MUCH;
    }

    /** When the last flow ends; null unless all do. */
    public @Nullable Time end() {
        return times.finished() == flows.size() ? times.by(1) : null;
    }

    /** The payload between hosts over the time of the last flow that ends; null if that takes no time. */
    public @Nullable Bandwidth rate() {
        double seconds = times.finished() == 0 ? 0 : times.by(1).seconds();
        return seconds == 0
                ? null
                : Bandwidth.ofBytesPerSecond((double) times.bytes().bytes() / seconds);
    }
}
