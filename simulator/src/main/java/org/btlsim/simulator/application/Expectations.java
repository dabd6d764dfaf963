package org.btlsim.simulator.application;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.tuning.Mix;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * What the sender's counters should show, for the scenario as it is or as it might really have been.
 *
 * @param layout that of the profile; null if there is none
 * @param sizes the messages to expect without a profile
 * @param connect joins the sender to a host
 */
public record Expectations(
        Trial trial, @Nullable RankLayout layout, List<Size> sizes, BiFunction<Scenario, Host, Connection> connect) {
    Optional<Outflow> asGiven() {
        return with(Map.of(), trial.workload().datatype());
    }

    Optional<Outflow> with(Map<String, String> settings, Datatype datatype) {
        Scenario scenario = trial.workload().with(settings);
        Connection given = trial.connection();
        if (layout != null) {
            return Outflow.of(layout, given.sender().host(), to -> connect.apply(scenario, to), datatype);
        }
        Mix mix = new Mix(sizes.stream().map(size -> new Mix.Part(size, 1)).toList());
        return Outflow.of(mix, connect.apply(scenario, given.receiver().host()), datatype);
    }
}
