package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.text.Spelling;

/** Notes text that looks like a setting and was not read as one, so that no audit passes over it in silence. */
record UnreadSetting(@Override RuleId id) implements SettingsRule {
    @Override
    public Stream<Finding> check(Setup setup) {
        return setup.facts(Fact.Unread.class)
                .map(unread -> Finding.note(
                                id(),
                                Spelling.quote(unread.name())
                                        + " looks like a setting, but btlsim could not follow it to a launch, so its value is not judged.")
                        .at(unread.place()));
    }
}
