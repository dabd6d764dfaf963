package org.btlsim.simulator.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.units.Size;

/**
 * The messages that settings are judged on.
 *
 * @param large the size whose throughput is to be raised
 * @param connect joins the same two hosts under other settings, which may hand the job to another engine
 */
public record Workload(Scenario scenario, Datatype datatype, Size large, Function<Scenario, Timing> connect) {
    /** Simulates it with these settings on top of the scenario's. */
    public Trial tryWith(Map<String, String> settings) {
        return new Trial(this, settings, connect.apply(with(settings)));
    }

    Workload reversed() {
        return new Workload(scenario, datatype, large, connect.andThen(Timing::reversed));
    }

    /** The scenario with these settings on top of its own. */
    public Scenario with(Map<String, String> settings) {
        List<Setting> extra = new ArrayList<>();
        settings.forEach((name, text) ->
                extra.add(isVariable(name) ? Setting.ofEnvFlag(name, text) : Setting.onCommandLine(name, text)));
        return scenario.withSettings(extra);
    }

    /** Among a trial's settings, MCA parameters stand bare and variables by their full names. */
    static boolean isVariable(String name) {
        return Namespace.of(name) == Namespace.UCX;
    }
}
