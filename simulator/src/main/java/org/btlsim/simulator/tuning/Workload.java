package org.btlsim.simulator.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.units.Size;

/**
 * The messages that settings are judged on.
 *
 * @param large the size whose throughput is to be raised
 */
public record Workload(Scenario scenario, Host from, Host to, Datatype datatype, Size large) {
    /** Simulates it with these settings on top of the scenario's. */
    public Trial tryWith(Map<String, String> settings) {
        List<Setting> extra = new ArrayList<>();
        settings.forEach((name, text) -> extra.add(Setting.onCommandLine(name, text)));
        return new Trial(this, settings, Connection.between(scenario.withSettings(extra), from, to));
    }
}
