package org.btlsim.simulator.release;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.btlsim.simulator.text.Bundled;

/**
 * An option of mpirun, from the table in {@code schizo_ompi.c} of ORTE or PRRTE. Releases before 4.0 are not covered.
 *
 * @param word without dashes
 * @param instead what to write where it is missing; empty if nothing takes its place
 */
public record MpirunOption(String word, boolean takesValue, String releases, String instead) implements Trait {
    private static final Map<String, MpirunOption> ALL = new TreeMap<>();

    static {
        for (Bundled.TableRow row : Bundled.rows(MpirunOption.class, "mpirun-options.tsv")) {
            String word = row.text("option");
            ALL.put(word, new MpirunOption(word, row.isYes("takes_value"), row.text("releases"), row.text("instead")));
        }
    }

    /** The option of exactly that name, in whichever release. */
    public static Optional<MpirunOption> named(String word) {
        return Optional.ofNullable(ALL.get(word));
    }

    public static Collection<String> words(Release release) {
        return ALL.values().stream()
                .filter(release::has)
                .map(MpirunOption::word)
                .toList();
    }

    /** What a release takes a word for. PRRTE also takes the start of a name, if only one name starts so. */
    public static Optional<MpirunOption> readAs(String word, Release release) {
        Optional<MpirunOption> exact = named(word);
        if (exact.isPresent() || !release.has(SettingsTrait.PRRTE_LAUNCHER) || word.length() < 2) {
            return exact.filter(release::has);
        }
        List<String> longer =
                words(release).stream().filter(name -> name.startsWith(word)).toList();
        return longer.size() == 1 ? named(longer.get(0)) : Optional.empty();
    }
}
