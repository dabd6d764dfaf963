package org.btlsim.cli.serve;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.reports.document.Json;
import org.btlsim.simulator.audit.rules.SettingsRules;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.text.Printable;

/** The simulation's findings together with the audit's, since settings are typed into the page too. */
record PageFindings(List<Finding> all) {
    static PageFindings of(Simulation simulation) {
        Scenario scenario = simulation.scenario();
        Source source = Source.of(scenario.place().file(), "scenario", List.of(), scenario.settings());
        List<List<Setting>> ofHosts =
                scenario.groups().stream().limit(2).map(HostGroup::settings).toList();
        // Where both have a rule, the simulation's knows the hardware.
        List<Finding> audited =
                SettingsRules.check(new Setup(scenario.release(), scenario.ucxVersion(), List.of(source), ofHosts))
                        .stream()
                        .filter(Finding::isSerious)
                        .filter(finding -> simulation.findings().stream().noneMatch(own -> covers(own, finding)))
                        .toList();
        Stream<Finding> simulated = simulation.findings().stream()
                .filter(own -> own.id() != RuleId.SETTING_IGNORED
                        || audited.stream()
                                .noneMatch(finding -> finding.parameter().equals(own.parameter())));
        return new PageFindings(Stream.concat(simulated, audited.stream())
                .sorted(Comparator.comparing(Finding::severity))
                .toList());
    }

    /** The two may also report one error under different rules. */
    private static boolean covers(Finding simulated, Finding audited) {
        return simulated.id() == audited.id()
                || (simulated.id() == RuleId.JOB_CANNOT_START
                        && audited.severity() == Severity.ERROR
                        && simulated.parameter().equals(audited.parameter()));
    }

    /** Without the notes on idle rails, which stand on the rails' own cards. */
    List<Finding> about(Setting setting) {
        return all.stream()
                .filter(finding -> finding.id() != RuleId.IDLE_RAIL)
                .filter(finding -> finding.parameter().equals(Optional.of(setting.name())))
                .filter(finding -> finding.place().map(setting.place()::equals).orElse(true))
                .toList();
    }

    static void write(Json json, List<Finding> findings) {
        json.array(
                "findings",
                findings,
                (item, finding) -> item.text("severity", finding.severity().label())
                        .text("message", Printable.line(finding.message())));
    }
}
