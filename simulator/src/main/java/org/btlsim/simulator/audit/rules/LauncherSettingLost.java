package org.btlsim.simulator.audit.rules;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.NameTable;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.release.Successor;

/** Finds a setting that is meant for mpirun itself and misses it, since ORTE and PRRTE take theirs in different ways. */
record LauncherSettingLost(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        if (!job.release().has(SettingsTrait.PRRTE_LAUNCHER)) {
            return job.winners(Namespace.PRTE)
                    .filter(entry -> new LauncherRoute(entry, job).option().isEmpty())
                    .map(entry -> beforePrrte(entry, job));
        }
        Catalogue catalogue = new Catalogue(job.setup());
        return Stream.concat(job.winners(), job.winners(Namespace.PRTE))
                .flatMap(winner ->
                        catalogue.successorOf(winner).stream().flatMap(successor -> judge(winner, successor, job)));
    }

    /** A weaker setting of the same name is as lost as the winner. */
    private Stream<Finding> judge(Entry winner, Successor successor, JobSettings job) {
        if (new LauncherRoute(winner, job).takesEffect()) {
            return Stream.empty();
        }
        return job.rivalsOf(winner.namespace(), winner.name()).stream()
                .map(entry -> new LauncherRoute(entry, job))
                .filter(route -> !route.takesEffect() && !isAlsoGivenAnew(route.entry(), successor, job))
                .map(route -> report(route, successor));
    }

    private Finding report(LauncherRoute route, Successor successor) {
        Entry entry = route.entry();
        Release release = route.job().release();
        boolean isRenamed = !successor.parameter().equals(entry.name());
        String cause = route.obstacle()
                .filter(obstacle -> !isRenamed || NameTable.PRTE.has(Successor.renamed(entry.name()), release))
                .filter(obstacle ->
                        entry.namespace() == Namespace.MCA || route.arrivesAs().isEmpty())
                .orElse(isRenamed ? "no longer knows this name" : "takes this name only as one of PRRTE's");
        String message = entry.name() + " is dropped silently: the mpirun of " + release + " " + cause + ".";
        String value = StrayText.without(entry);
        if (!route.startsMpirun()) {
            return note(entry, message + " srun makes no use of it.");
        } else if (entry.resolved() && asNumber(value).equals(successor.defaultText())) {
            return note(entry, message + " It only repeats the default.");
        } else if (entry.name().equals("rmaps") && value.equals("seq")) {
            return warning(entry, message).withAdvice("give mpirun --map-by seq");
        } else if (NameTable.PRTE.hasFramework(entry.name(), release)) {
            return note(entry, message + " It chooses its components by itself.");
        }
        return warning(entry, message).withFix(new PrrteSpelling(route, successor, value).fix());
    }

    private static String asNumber(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "enabled" -> "1";
            case "false", "f", "no", "n", "disabled" -> "0";
            default -> value;
        };
    }

    /** Files that serve both launchers say the same thing twice. */
    private static boolean isAlsoGivenAnew(Entry entry, Successor successor, JobSettings job) {
        // Many a name becomes one part of a placement, which only that part replaces.
        String part = successor.value().startsWith(":") ? successor.value() : "";
        Stream<String> byParameter = Stream.concat(job.winners(), job.winners(Namespace.PRTE))
                .filter(other -> !other.equals(entry) && other.name().endsWith(lastWord(successor.parameter())))
                .filter(other -> new LauncherRoute(other, job).arrivesAs().equals(Optional.of(successor.parameter())))
                .map(Entry::text);
        Stream<String> byPlacement = job.launch().options().stream()
                .filter(option -> successor.parameter().equals("rmaps_default_mapping_policy")
                        && option.word().equals("map-by"))
                .map(option -> option.value());
        return job.launch().options().stream().anyMatch(option -> option.word().equals(successor.optionWord()))
                || Stream.concat(byParameter, byPlacement)
                        .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(part));
    }

    private static String lastWord(String name) {
        return name.substring(name.lastIndexOf('_') + 1);
    }

    private Finding beforePrrte(Entry entry, JobSettings job) {
        String message =
                "Open MPI " + job.release() + " has no PRRTE, so it ignores this setting of " + entry.name() + ".";
        boolean hasOldName = NameTable.OMPI.names(job.release()).stream()
                .map(Successor::parameterFor)
                .anyMatch(entry.name()::equals);
        return hasOldName
                        && Catalogue.predecessorsOf(entry.name(), job).findAny().isEmpty()
                ? warning(entry, message).withAdvice("keep the old setting beside it until the upgrade")
                : note(entry, message);
    }
}
