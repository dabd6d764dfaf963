package org.btlsim.simulator.simulation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.Value;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.startup.OpenibFault;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Spelling;

/** Finds settings that change nothing in this simulation, although they look as if they should. */
final class SettingIgnored implements RailRule {

    @Override
    public List<Finding> check(Facts facts) {
        Map<String, Finding> byName = new LinkedHashMap<>();
        for (Side side : facts.connection().sides()) {
            for (Setting setting : side.configuration().winners()) {
                Optional<String> why =
                        whyIgnored(side, setting).or(() -> namesNoRail(facts.scenario(), setting.name()));
                if (why.isPresent()) {
                    Finding finding = Finding.note(
                                    RuleId.SETTING_IGNORED, setting.name() + " has no effect: " + why.get() + ".")
                            .withAdvice("correct it, or remove it");
                    byName.putIfAbsent(setting.name(), Facts.blame(finding, setting, null));
                }
            }
        }
        return List.copyOf(byName.values());
    }

    /** A name for one interface or port is legal whatever it ends in, so a slip in that part passes unseen. */
    private static Optional<String> namesNoRail(Scenario scenario, String name) {
        int start = scenario.release()
                .parameters()
                .find(name)
                .map(found -> found.name().indexOf('<'))
                .orElse(-1);
        if (start < 0) {
            return Optional.empty();
        }
        String device = Rail.deviceOf(name.substring(start));
        boolean exists =
                scenario.rails().anyMatch(rail -> Rail.deviceOf(rail.name()).equals(device));
        return exists ? Optional.empty() : Optional.of("no host has a rail named " + Spelling.quote(device));
    }

    private static Optional<String> whyIgnored(Side side, Setting setting) {
        Release release = side.configuration().release();
        String name = setting.name();
        if (Namespace.of(name) == Namespace.UCX) {
            return Optional.of(
                    "it is given as an MCA parameter, but UCX reads only variables (env in a scenario, or --env)");
        }
        if (!release.parameters().has(name)) {
            return name.startsWith("btl_") || name.startsWith("pml_ob1_")
                    ? Optional.of("Open MPI " + release + " has no such parameter (btlsim audit finds the nearest)")
                    : Optional.empty();
        }
        if (new ValueReader(release).read(name, setting.text()) instanceof Value.Refused refused) {
            boolean turnsOpenibOff = OpenibFault.in(side.configuration()).stream()
                    .anyMatch(fault -> fault.setting().equals(setting));
            return turnsOpenibOff
                    ? Optional.empty()
                    : Optional.of("Open MPI refuses " + Spelling.quote(setting.text()) + ", as " + refused.why());
        }
        return side.whyIgnored(setting);
    }
}
