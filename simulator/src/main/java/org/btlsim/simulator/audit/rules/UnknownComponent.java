package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Spelling;

/** Finds an include list that asks for a BTL or PML that is not there. */
final class UnknownComponent implements JobRule {
    @Override
    public RuleId id() {
        return RuleId.UNKNOWN_COMPONENT;
    }

    @Override
    public Stream<Finding> check(JobSettings job, Setup setup) {
        return Stream.of("btl", "pml")
                .flatMap(framework -> job.winner(framework).stream())
                .filter(entry -> entry.resolved() && StrayText.in(entry).isEmpty())
                .flatMap(entry -> judge(entry, setup).stream());
    }

    private Optional<Finding> judge(Entry entry, Setup setup) {
        ComponentList list = ComponentList.parse(entry.text());
        if (!list.includes() || list.mixesNegation()) {
            return Optional.empty();
        }
        List<String> available = new Catalogue(setup).components(entry.name());
        List<String> missing =
                list.names().stream().filter(name -> !available.contains(name)).toList();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        String repaired = list.names().stream()
                .flatMap(name -> replacement(name, available, entry.name()).stream())
                .distinct()
                .collect(Collectors.joining(","));
        String message = missing.stream()
                .limit(3)
                .map(name -> explain(name, entry.name(), available, setup.release()))
                .collect(Collectors.joining(" "));
        return Optional.of(error(entry, Consequence.WILL_NOT_START, message + " MPI_Init fails.")
                .withFix(Edits.value(entry, repaired.isEmpty() && entry.name().equals("pml") ? "ob1" : repaired)
                        .onlyCureIf(ComponentList.items(repaired).size()
                                == list.names().size())));
    }

    private static String explain(String name, String framework, List<String> available, Release release) {
        String what = framework + " component " + Spelling.quote(name);
        if (Catalogue.shipped(release, framework).contains(name)) {
            return "This build has no " + what + ", says ompi_info.";
        }
        String lacks = "Open MPI " + release + " has no " + what + ".";
        if (available.contains(name.strip())) {
            return lacks + " Blanks in a list are part of the names.";
        }
        return lacks
                + Catalogue.whereItExists(
                        other -> Catalogue.shipped(other, framework).contains(name))
                + (name.equals("openib") && release.has(Pml.UCX) && framework.equals("btl")
                        ? " For InfiniBand and RoCE, set pml to ucx."
                        : "")
                + replacement(name, available, framework)
                        .map(real -> " Did you mean " + real + "?")
                        .orElse("");
    }

    private static Optional<String> replacement(String typed, List<String> available, String framework) {
        String name = typed.strip();
        if (available.contains(name)) {
            return Optional.of(name);
        } else if (name.equals("sm") || name.equals("vader")) {
            return Stream.of("vader", "sm").filter(available::contains).findFirst();
        }
        boolean isReal = Release.all().stream()
                .anyMatch(other -> Catalogue.shipped(other, framework).contains(name));
        return isReal ? Optional.empty() : Spelling.nearest(name, available);
    }
}
