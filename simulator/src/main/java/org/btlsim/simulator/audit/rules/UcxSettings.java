package org.btlsim.simulator.audit.rules;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.faults.UcxFault;
import org.btlsim.simulator.mca.faults.UcxFaults;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.UcxVersion;

/** Reports the faults in the names and values of UCX's variables, each under the rule that MCA settings have for it. */
record UcxSettings(@Override RuleId id) implements SettingsRule {
    @Override
    public Stream<Finding> check(Setup setup) {
        Map<ComponentList, Set<Entry>> byPml = new LinkedHashMap<>();
        for (JobSettings job : setup.jobs()) {
            job.winners(Namespace.UCX)
                    .forEach(entry -> byPml.computeIfAbsent(new Transports(job).pmls(), pml -> new LinkedHashSet<>())
                            .add(entry));
        }
        return byPml.entrySet().stream().flatMap(each -> check(each.getValue(), each.getKey(), setup));
    }

    private static Stream<Finding> check(Set<Entry> entries, ComponentList pml, Setup setup) {
        UcxFaults faults = new UcxFaults(setup.ucxVersion(), pml);
        return entries.stream()
                .filter(entry -> entry.resolved() || !isKnown(entry, setup.ucxVersion()))
                .flatMap(entry -> faults.of(entry.setting()).stream()
                        .map(fault -> setup.ucx().isPresent() ? report(entry, fault) : unversioned(entry, fault, pml)));
    }

    static boolean isKnown(Entry entry, UcxVersion version) {
        return version.variable(entry.name()).isPresent();
    }

    private static Finding report(Entry entry, UcxFault fault) {
        Finding finding = SettingsRule.about(entry, fault.finding());
        UcxFault.Repair repair = fault.repair();
        return repair == null
                ? finding
                : finding.withFix(
                        Edits.setting(entry, repair.name(), repair.text()).onlyCureIf(repair.isCertain()));
    }

    /** A guessed version causes no warning that another would not, unless one plain repair suits them all. */
    private static Finding unversioned(Entry entry, UcxFault fault, ComponentList pml) {
        Finding finding = report(entry, fault);
        boolean isRightSomewhere = UcxVersion.all().stream()
                .filter(version -> isKnown(entry, version))
                .anyMatch(version -> !entry.resolved()
                        || new UcxFaults(version, pml).of(entry.setting()).isEmpty());
        // With no real name near it, it may be the script's own, or of a UCX older than the tables.
        boolean mayBeForeign =
                fault.repair() == null && UcxVersion.all().stream().noneMatch(version -> isKnown(entry, version));
        if (!isRightSomewhere && !mayBeForeign) {
            return finding;
        }
        Finding doubtful = finding.adding(
                " No version of UCX was given, so " + UcxVersion.DEFAULT + " is assumed: name yours with --ucx.");
        return fault.repair() != null && fault.repair().isCertain()
                ? doubtful
                : doubtful.asNote().withFix(null);
    }
}
