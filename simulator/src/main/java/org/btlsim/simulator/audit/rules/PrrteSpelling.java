package org.btlsim.simulator.audit.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.LaunchLine;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.release.Successor;
import org.btlsim.simulator.text.ShellWords;

/** Writes a lost setting so that PRRTE gets it: in the same place where that can be done, and for both launchers if possible. */
record PrrteSpelling(LauncherRoute route, Successor successor, String old) {
    Fix fix() {
        Optional<PlacementValue> placement =
                PlacementValue.of(successor.optionWord(), old, route.job().release());
        if (placement.isPresent()
                && route.entry().resolved()
                && !placement.get().isAccepted()) {
            return new Fix.Advice("give mpirun --" + successor.optionWord() + ", with "
                    + placement.get().choices());
        }
        Optional<Fix> onLine = route.option().flatMap(this::onLine);
        // PRRTE refuses PE in a default up to 5.0.5, and a switch without a parameter has no default at all.
        if (onLine.isEmpty()
                && (successor.parameter().isEmpty()
                        || old.toLowerCase(Locale.ROOT).contains(":pe="))) {
            return new Fix.Advice("give mpirun " + asOption());
        }
        return onLine.orElseGet(this::asParameter);
    }

    private String asOption() {
        return successor.option().replace("{}", shown());
    }

    /** Quotes would keep the shell from filling in an unknown value. */
    private String shown() {
        return route.entry().resolved() ? ShellWords.quote(old) : old;
    }

    private Optional<Fix> onLine(LaunchLine.Option option) {
        Span whole = option.spans().whole();
        if (!successor.option().isEmpty() && whole != null) {
            return Optional.of(
                    option.resolved()
                            ? Edits.text(whole, asOption(), asOption())
                            : new Fix.Advice("give mpirun " + asOption()));
        }
        boolean isRenamedByMpirun = route.entry().name().startsWith("plm_rsh_")
                && Successor.renamed(route.entry().name()).equals(successor.parameter())
                && route.job().release().has(SettingsTrait.RSH_NAMES_ARE_RENAMED);
        String name = isRenamedByMpirun ? route.entry().name() : successor.parameter();
        Span optionSpan = option.spans().name();
        Span nameSpan = option.spans().value();
        if (optionSpan == null || nameSpan == null || !route.isSortedToLauncher(name) || !value().equals(old)) {
            return Optional.empty();
        }
        List<Fix.Replacement> parts = new ArrayList<>();
        if (!option.name().equals("--mca")) {
            parts.add(new Fix.Replacement(optionSpan, "--mca"));
        }
        if (!name.equals(route.entry().name())) {
            parts.add(new Fix.Replacement(nameSpan, name));
        }
        return Optional.of(Edits.text(parts, "--mca " + name + " " + shown()));
    }

    /** Only the option turns socket into package. */
    private String value() {
        String value = successor.valueFor(old);
        return successor.parameter().startsWith("rmaps_default_") ? value.replace("socket", "package") : value;
    }

    private Fix asParameter() {
        Entry entry = route.entry();
        String name = successor.parameter();
        Fix.Edit edit = Edits.setting(entry, Namespace.PRTE, name, value());
        if (entry.namespace() == Namespace.PRTE && entry.layer() != Layer.LAUNCH_EXPORT) {
            return edit;
        }
        return switch (entry.layer()) {
            case ENVIRONMENT -> edit;
            case USER_FILE -> edit.suggestedAs("in ~/.prte/mca-params.conf: " + edit.text());
            case SITE_FILE, OVERRIDE_FILE -> edit.suggestedAs("in prte-mca-params.conf: " + edit.text());
            case SCENARIO, HOST, COMMAND_LINE -> Edits.setting(entry, name, value());
            case TUNE_FILE, LAUNCH_EXPORT, LAUNCH_OPTION ->
                edit.suggestedAs("give mpirun " + Syntax.LAUNCH_OPTION.write(Namespace.PRTE, name, value()));
        };
    }
}
