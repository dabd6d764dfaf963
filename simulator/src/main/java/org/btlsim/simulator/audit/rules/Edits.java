package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.mca.setup.Entry;

/** Fixes that rewrite the faulty setting, shown in the syntax that it was written in. */
public final class Edits {
    private Edits() {}

    public static Fix.Edit value(Entry faulty, String value) {
        return setting(faulty, faulty.name(), value);
    }

    public static Fix.Edit setting(Entry faulty, String name, String value) {
        return new Fix.Edit(
                Map.of(name, value), true, List.of(), faulty.syntax().write(faulty.namespace(), name, value));
    }
}
