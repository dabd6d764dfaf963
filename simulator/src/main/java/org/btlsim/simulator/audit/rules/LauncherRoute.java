package org.btlsim.simulator.audit.rules;

import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.LaunchLine;
import org.btlsim.simulator.release.NameTable;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.release.Successor;

/**
 * The way from where a setting is written to PRRTE, after {@code prte_schizo_base_parse_prte} for options and {@code
 * translate_params} for variables and files. Both sort a name by its first word.
 */
record LauncherRoute(Entry entry, JobSettings job) {
    /** With the two that PRRTE keeps the names of, though they are no longer frameworks. */
    private static final Set<String> OTHER_FIRST_WORDS = Set.of("prte", "hwloc", "rml", "routed", "oob");

    /** The library has names under these, but mpirun takes them for PMIx's or its own. */
    private static final Set<String> CLAIMED_BY_MPIRUN = Set.of("pmix", "reachable", "if", "hwloc");

    static String firstWord(String name) {
        int end = name.indexOf('_');
        return end < 0 ? name : name.substring(0, end);
    }

    /** Whether {@code --mca} hands that name to PRRTE. */
    boolean isSortedToLauncher(String name) {
        String first = firstWord(name);
        return OTHER_FIRST_WORDS.contains(first) || NameTable.PRTE.hasFramework(first, job.release());
    }

    /** The name under which PRRTE gets the setting, if it does. */
    Optional<String> arrivesAs() {
        String name = entry.name();
        if (entry.namespace() == Namespace.PRTE) {
            return entry.layer() == Layer.LAUNCH_EXPORT ? Optional.empty() : Optional.of(name);
        }
        boolean isRenamed =
                job.release().has(SettingsTrait.RSH_NAMES_ARE_RENAMED) && !(isOption() && name.startsWith("orte_"));
        return Optional.of(isRenamed ? Successor.renamed(name) : name)
                .filter(arriving -> obstacle().isEmpty() && isSortedToLauncher(arriving));
    }

    /** Whether PRRTE gets it under a name that it knows. */
    boolean takesEffect() {
        return arrivesAs()
                .filter(name -> NameTable.PRTE.has(name, job.release()))
                .isPresent();
    }

    /** Whether mpirun keeps one of the library's names from the ranks. */
    boolean missesLibrary() {
        return CLAIMED_BY_MPIRUN.contains(firstWord(entry.name()))
                && startsMpirun()
                && (entry.layer() == Layer.USER_FILE
                        || (entry.layer() == Layer.LAUNCH_OPTION && spelling().equals("--mca")));
    }

    /** Files without a launch are taken to prepare for one. */
    boolean startsMpirun() {
        return !job.launch().isBySrun();
    }

    /** A scenario's settings and btlsim's own flags stand for {@code --mca}. */
    boolean isOption() {
        return switch (entry.layer()) {
            case LAUNCH_OPTION, SCENARIO, HOST, COMMAND_LINE -> true;
            default -> false;
        };
    }

    Optional<LaunchLine.Option> option() {
        return job.launch().line().optionOf(entry);
    }

    private String spelling() {
        return option().map(LaunchLine.Option::name).orElse("--mca");
    }

    /** Why no name gets through this way, as the end of a sentence on mpirun. */
    Optional<String> obstacle() {
        boolean translates = job.release().has(SettingsTrait.LAUNCHER_READS_OLD_SETTINGS)
                || job.launch().options().stream()
                        .anyMatch(option -> option.word().equals("personality")
                                && option.value().contains("ompi"));
        String why = switch (entry.layer()) {
            case LAUNCH_OPTION, SCENARIO, HOST, COMMAND_LINE ->
                spelling().equals("--mca") ? "" : "takes its own settings from --mca, but not from " + spelling();
            case LAUNCH_EXPORT -> "hands -x to the ranks alone";
            case TUNE_FILE -> "hands a tune file to the ranks alone";
            case SITE_FILE, OVERRIDE_FILE ->
                "does not read the " + entry.layer().label();
            case USER_FILE -> translates ? "" : "no longer reads the user file, as it did up to 5.0.5";
            case ENVIRONMENT ->
                !translates
                        ? "no longer reads OMPI_MCA_ variables, as it did up to 5.0.5"
                        : entry.text().contains("=") ? "loses a variable whose value holds =" : "";
        };
        return Optional.of(why).filter(text -> !text.isEmpty());
    }
}
