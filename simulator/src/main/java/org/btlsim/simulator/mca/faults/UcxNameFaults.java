package org.btlsim.simulator.mca.faults;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.text.Spelling;

/** Finds a name that a version of UCX does not read, and the one that was probably meant. */
final class UcxNameFaults {
    /** UCX reads this before its tables, which therefore lack it. */
    private static final String CONFIG_DIR = "UCX_CONFIG_DIR";

    /** A path or some options: what a script or a module keeps about UCX for its own use. */
    private static final Pattern OWN_USE = Pattern.compile("(?s)\\s*(?:[/~$]|\\.+/|-{1,2}[a-zA-Z]|\\w+://).*");

    /** Searching for the nearest name is slow, and no one reads more guesses than this. */
    private static final int MOST_GUESSES = 200;

    private final UcxVersion version;
    private int guesses;

    UcxNameFaults(UcxVersion version) {
        this.version = version;
    }

    Optional<UcxFault> of(Setting setting) {
        String name = setting.name();
        if (name.equals(CONFIG_DIR)) {
            return Optional.empty();
        } else if (version.variable(name).isPresent()) {
            return Optional.of(unknown("UCX " + version + " has retired " + name + ", and ignores its value.")
                    .advising("remove it"));
        }
        String ignored = "UCX " + version + " has no variable " + Spelling.quote(name) + " and ignores it.";
        String bare = name.replaceFirst("^(MPI_UCX|UCX_MPI)_", "UCX_");
        if (version.variable(bare).isPresent()) {
            String why = name.startsWith("UCX_")
                    ? " Open MPI's own prefix is MPI_UCX_, not UCX_MPI_."
                    : " Only the protocols' variables take the prefix MPI_.";
            return Optional.of(unknown(ignored + why).repaired(bare, setting.text(), true));
        }
        List<UcxVersion> having = UcxVersion.all().stream()
                .filter(other -> other.variable(bare)
                        .filter(variable -> !variable.isDeprecated())
                        .isPresent())
                .toList();
        if (!having.isEmpty()) {
            return Optional.of(unknown(ignored + whereItExists(having)).advising("remove it, or use such a version"));
        }
        boolean guessing = name.length() <= 100 && guesses++ < MOST_GUESSES;
        boolean isPlain =
                guessing && Spelling.isPlainSlip(bare, version.variables().keySet());
        if (!isPlain && OWN_USE.matcher(setting.text()).matches()) {
            return Optional.empty();
        }
        return Optional.of((guessing ? meant(bare) : Optional.<String>empty())
                .map(real -> unknown(ignored + " Did you mean " + real + "?").repaired(real, setting.text(), isPlain))
                .orElseGet(() -> unknown(ignored).advising("remove it; ucx_info -c lists the names")));
    }

    private static UcxFault unknown(String message) {
        return UcxFault.warning(RuleId.UNKNOWN_PARAMETER, message);
    }

    private static String whereItExists(List<UcxVersion> having) {
        UcxVersion first = having.get(0);
        UcxVersion last = having.get(having.size() - 1);
        return " It exists in " + first + (first.equals(last) ? "." : " to " + last + ".");
    }

    /** The nearest in spelling, or else the same words in another order. The shared UCX_ makes no two names alike. */
    private Optional<String> meant(String name) {
        List<String> live = version.variables().values().stream()
                .filter(variable -> !variable.isDeprecated())
                .map(variable -> withoutPrefix(variable.name()))
                .toList();
        String typed = withoutPrefix(name);
        return live.stream()
                .filter(other ->
                        other.length() == typed.length() && wordsOf(other).equals(wordsOf(typed)))
                .findFirst()
                .or(() -> Spelling.nearest(typed, live))
                .map(real -> "UCX_" + real);
    }

    private static String withoutPrefix(String name) {
        return name.substring("UCX_".length());
    }

    private static List<String> wordsOf(String name) {
        return Stream.of(name.toUpperCase(Locale.ROOT).split("_", 0)).sorted().toList();
    }
}
