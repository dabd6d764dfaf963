package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.LaunchLine;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.text.ShellWords;

/** Fixes that rewrite the faulty setting, shown in the syntax that it was written in. */
final class Edits {
    private Edits() {}

    static Fix.Edit value(Entry faulty, String value) {
        return setting(faulty, faulty.name(), value);
    }

    /** A value that the user may not have meant, so that {@code --fix} leaves the change to them. */
    static Fix.Edit guess(Entry faulty, String value) {
        return value(faulty, value).onlyCureIf(false);
    }

    /** For another owner than the faulty setting's, which the variable's prefix tells. */
    static Fix.Edit setting(Entry faulty, Namespace owner, String name, String value) {
        return new Fix.Edit(
                Map.of(owner.variableOf(name), value),
                true,
                List.of(),
                faulty.syntax().write(owner, name, value));
    }

    /** As a variable, which takes the faulty setting's place only if that is one too. */
    static Fix.Edit moved(Entry faulty, Namespace owner, String name, String value) {
        Fix.Edit edit = setting(faulty, owner, name, value);
        return switch (faulty.layer()) {
            case ENVIRONMENT, LAUNCH_EXPORT -> edit;
            default -> edit.suggestedAs(Syntax.SHELL.write(owner, name, value));
        };
    }

    /** For what is no setting, such as an option of mpirun. The changed text itself is tried. */
    static Fix.Edit text(List<Fix.Replacement> replacements, String shown) {
        return new Fix.Edit(Map.of(), true, replacements, shown);
    }

    static Fix.Edit text(Span span, String text, String shown) {
        return text(List.of(new Fix.Replacement(span, text)), shown);
    }

    static Fix argument(LaunchLine.Option option, String value, boolean isOnlyCure) {
        Span span = option.spans().value();
        String shown = option.name() + " " + ShellWords.quote(value);
        return span == null
                ? new Fix.Advice("write " + shown)
                : text(span, value, shown).onlyCureIf(isOnlyCure);
    }

    static Fix.Edit setting(Entry faulty, String name, String value) {
        return new Fix.Edit(
                Map.of(name, value), true, List.of(), faulty.syntax().write(faulty.namespace(), name, value));
    }
}
