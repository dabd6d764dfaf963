package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Setup;

/** One kind of mistake, under a name that stays the same from release to release of btlsim. */
interface SettingsRule {
    RuleId id();

    Stream<Finding> check(Setup setup);

    default Finding error(Entry entry, Consequence consequence, String message) {
        return about(entry, Finding.error(id(), message).withConsequence(consequence));
    }

    default Finding willNotStart(Entry entry, String message) {
        return about(entry, Finding.willNotStart(id(), message));
    }

    /** For a job that runs, but not as it was told to. */
    default Finding warning(Entry entry, String message) {
        return about(entry, Finding.silentlyWrong(id(), message));
    }

    /** For a fault that is not silent, or that only some jobs meet. */
    default Finding caution(Entry entry, String message) {
        return about(entry, Finding.warning(id(), message));
    }

    default Finding note(Entry entry, String message) {
        return about(entry, Finding.note(id(), message));
    }

    static Finding about(Entry entry, Finding finding) {
        return finding.withParameter(entry.name()).at(entry.place());
    }
}
