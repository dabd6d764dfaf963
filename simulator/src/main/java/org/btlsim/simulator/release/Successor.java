package org.btlsim.simulator.release;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.text.Bundled;

/**
 * How to tell PRRTE what one of the launcher's parameters told ORTE. {@code {}} stands for the value that was set.
 *
 * @param defaultText the value that changes nothing
 * @param parameter PRRTE's name; empty if only an option will do
 * @param option of mpirun, with its argument; empty if there is none
 */
public record Successor(String defaultText, String parameter, String value, String option) {
    private static final Map<String, Successor> LISTED = Bundled.rows(Successor.class, "successors.tsv").stream()
            .collect(Collectors.toMap(
                    row -> row.text("name"),
                    row -> new Successor(
                            row.text("default"), row.text("parameter"), row.text("value"), row.text("option"))));

    /** A name that PRRTE has succeeds itself. */
    public static Optional<Successor> of(String name, Release withPrrte) {
        String renamed = renamed(name);
        return Optional.ofNullable(LISTED.get(name))
                .or(() -> Optional.of(new Successor("0", renamed, "{}", ""))
                        .filter(same -> NameTable.PRTE.has(renamed, withPrrte)));
    }

    /** What PRRTE would call it, whether or not it has it. */
    public static String parameterFor(String name) {
        Successor listed = LISTED.get(name);
        return listed == null ? renamed(name) : listed.parameter;
    }

    /** With the two prefixes that PRRTE changed. */
    public static String renamed(String name) {
        if (name.startsWith("orte_")) {
            return "prte_" + name.substring("orte_".length());
        }
        return name.startsWith("plm_rsh_") ? "plm_ssh_" + name.substring("plm_rsh_".length()) : name;
    }

    public String valueFor(String old) {
        return value.replace("{}", old);
    }

    /** The option's name, without dashes. */
    public String optionWord() {
        return option.replace("--", "").replace(" {}", "");
    }
}
