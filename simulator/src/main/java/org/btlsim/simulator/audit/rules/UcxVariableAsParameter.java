package org.btlsim.simulator.audit.rules;

import java.util.Locale;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Syntax;

/** Finds a variable of UCX that is set as an MCA parameter, where UCX never sees it. */
record UcxVariableAsParameter(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        return job.winners()
                .filter(entry -> isMeantForUcx(entry.name(), job.setup()))
                .map(this::report);
    }

    static boolean isMeantForUcx(String parameter, Setup setup) {
        String variable = parameter.toUpperCase(Locale.ROOT);
        return variable.startsWith("UCX_") && setup.ucxVersion().variables().containsKey(variable);
    }

    private Finding report(Entry entry) {
        String variable = entry.name().toUpperCase(Locale.ROOT);
        Syntax syntax = entry.syntax() == Syntax.LAUNCH_OPTION ? Syntax.LAUNCH_EXPORT : Syntax.SHELL;
        return warning(
                        entry,
                        variable + " is a variable of UCX, which reads its environment and ucx.conf, and no MCA"
                                + " parameter. Set like this, it does nothing.")
                .withAdvice((entry.syntax().isParameterFile() ? "in the job's script or module: " : "")
                        + syntax.write(Namespace.UCX, variable, StrayText.without(entry)));
    }
}
