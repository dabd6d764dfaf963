package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.NameTable;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;

/** Finds an include list that asks for a component that is not there. */
record UnknownComponent(@Override RuleId id) implements JobRule {
    /** Components that do the same work in different releases, by framework. */
    private static final Map<String, List<String>> KIN = Map.of(
            "btl", List.of("vader", "sm"),
            "io", List.of("romio341", "romio321", "romio314"),
            "plm", List.of("ssh", "rsh"),
            "ras", List.of("pbs", "tm"),
            "osc", List.of("rdma", "pt2pt"),
            "coll", List.of("accelerator", "cuda"));

    private static final Set<String> FOR_FILES = Set.of("io", "fs", "fbtl", "fcoll", "sharedfp");
    private static final Set<String> OPENED_WHEN_NEEDED = Set.of(
            "compress",
            "crs",
            "installdirs",
            "filem",
            "rtc",
            "pstat",
            "topo",
            "memory",
            "patcher",
            "vprotocol",
            "spml",
            "scoll",
            "atomic",
            "memheap",
            "sshmem");
    private static final Set<String> OF_MPIRUN = Set.of("plm", "ras", "rmaps");

    /** A list, with whose it is and what that one has. */
    private record Request(Entry entry, String framework, NameTable owner, List<String> available, Release release) {}

    @Override
    public Stream<Finding> check(JobSettings job) {
        Catalogue catalogue = new Catalogue(job.setup());
        return Stream.of(Namespace.MCA, Namespace.PRTE, Namespace.PMIX)
                .flatMap(job::winners)
                .filter(entry -> entry.name().indexOf('_') < 0
                        && entry.resolved()
                        && StrayText.in(entry).isEmpty())
                .flatMap(entry ->
                        ownerOf(entry, job, catalogue).flatMap(owner -> judge(entry, owner, job, catalogue)).stream());
    }

    /** Empty if the name is no framework's, or if the list does not reach it. */
    private static Optional<NameTable> ownerOf(Entry entry, JobSettings job, Catalogue catalogue) {
        String name = entry.name();
        Release release = job.release();
        LauncherRoute route = new LauncherRoute(entry, job);
        boolean isPrrte = release.has(SettingsTrait.PRRTE_LAUNCHER);
        boolean isMca = entry.namespace() == Namespace.MCA;
        if (isMca && (name.equals("btl") || name.equals("pml"))) {
            return Optional.of(NameTable.OMPI);
        } else if (OF_MPIRUN.contains(name) && !route.startsMpirun()) {
            return Optional.empty();
        } else if (isMca && NameTable.OMPI.hasFramework(name, release)) {
            return Optional.of(NameTable.OMPI).filter(library -> !isPrrte || !route.missesLibrary());
        } else if (entry.namespace() == Namespace.PMIX || (isMca && catalogue.isForPmix(name))) {
            return Optional.of(NameTable.PMIX).filter(pmix -> pmix.hasFramework(name, release));
        }
        return Optional.of(NameTable.PRTE).filter(prrte -> prrte.hasFramework(name, release) && route.takesEffect());
    }

    private Optional<Finding> judge(Entry entry, NameTable owner, JobSettings job, Catalogue catalogue) {
        ComponentList list = ComponentList.parse(entry.text());
        if (!list.includes() || list.mixesNegation()) {
            return Optional.empty();
        }
        String framework = entry.name();
        List<String> available =
                owner == NameTable.OMPI ? catalogue.components(framework) : owner.components(framework, job.release());
        List<String> missing = list.names().stream()
                .filter(name ->
                        !available.contains(name) && !(owner == NameTable.OMPI && catalogue.offers(framework, name)))
                .toList();
        if (missing.isEmpty()) {
            return owner == NameTable.PRTE ? lacksMapper(entry, list, job) : Optional.empty();
        }
        Request request = new Request(entry, framework, owner, available, job.release());
        // Only commas part a list, but people also write blanks and semicolons.
        List<String> meant = ComponentList.items(entry.text().replaceAll("[;\\s]", ","));
        String repaired = meant.stream()
                .flatMap(name -> list.names().contains(name) && !missing.contains(name)
                        ? Stream.of(name)
                        : replacement(name, request).stream())
                .distinct()
                .collect(Collectors.joining(","));
        String message =
                missing.stream().limit(3).map(name -> explain(name, request)).collect(Collectors.joining(" "));
        // rdma does pt2pt's work only on some networks.
        boolean isOnlyCure = ComponentList.items(repaired).size() == meant.size() && !missing.contains("pt2pt");
        Fix fix = repaired.isEmpty() && !framework.equals("pml")
                ? new Fix.Advice("remove it")
                : Edits.value(entry, repaired.isEmpty() ? "ob1" : repaired).onlyCureIf(isOnlyCure);
        boolean hasOthers = missing.size() < list.names().size();
        Finding finding = outcome(request, message, hasOthers, job).withFix(fix);
        return Optional.of(catalogue.unlessChosenByRelease(
                finding, entry, () -> missing.stream().allMatch(name -> isInSomeRelease(framework, name))));
    }

    /** PRRTE wants the policy too, which ORTE took from the one mapper that was left. */
    private Optional<Finding> lacksMapper(Entry entry, ComponentList list, JobSettings job) {
        if (!entry.name().equals("rmaps")
                || !list.names().equals(List.of("seq"))
                || new LaunchPlacement(job.launch().options(), job.release())
                        .mapping()
                        .isPresent()
                || Stream.concat(job.winners(), job.winners(Namespace.PRTE))
                        .anyMatch(other -> other.name().equals("rmaps_default_mapping_policy"))) {
            return Optional.empty();
        }
        String message = "In Open MPI " + job.release()
                + " seq maps only a job that asks for it with --map-by, so no component can map this one.";
        return Optional.of(willNotStart(entry, message).withAdvice("give mpirun --map-by seq in its place"));
    }

    private Finding outcome(Request request, String message, boolean hasOthers, JobSettings job) {
        Entry entry = request.entry();
        String framework = request.framework();
        if (OPENED_WHEN_NEEDED.contains(framework)) {
            return caution(entry, message + " " + framework + " fails when a job needs it.");
        } else if (request.owner() != NameTable.OMPI && (hasOthers || framework.equals("ras"))) {
            return caution(entry, message + " mpirun prints an error, and goes on without it.");
        } else if (request.owner() == NameTable.PRTE && framework.equals("plm")) {
            return willNotStart(entry, message + " mpirun cannot start ranks on another host.");
        } else if (request.owner() != NameTable.OMPI || OF_MPIRUN.contains(framework)) {
            return willNotStart(entry, message + " The job does not start.");
        } else if (FOR_FILES.contains(framework)) {
            return caution(entry, message + " The job starts, but MPI_File_open fails.");
        }
        ComponentList pmls = job.configuration().components("pml");
        if (framework.equals("mtl") && !pmls.allows("cm")) {
            return note(entry, message + " That does no harm while pml leaves out cm.");
        } else if (framework.equals("mtl") && !pmls.names().equals(List.of("cm"))) {
            return caution(entry, message + " Open MPI prints an error, and goes on with another PML.");
        }
        return willNotStart(entry, message + " MPI_Init fails.");
    }

    private static String explain(String name, Request request) {
        String framework = request.framework();
        Release release = request.release();
        String what = framework + " component " + Spelling.quote(name);
        if (request.owner() == NameTable.OMPI
                && Catalogue.shipped(release, framework).contains(name)) {
            return "This build has no " + what + ", says ompi_info.";
        }
        String lacks = (request.owner() == NameTable.PMIX ? "PMIx" : "Open MPI " + release) + " has no " + what + ".";
        if (request.available().contains(name.strip())) {
            return lacks + " Blanks in a list are part of the names.";
        }
        return lacks
                + Catalogue.whereItExists(other -> isIn(other, framework, name))
                + (name.equals("openib") && release.has(Pml.UCX) && framework.equals("btl")
                        ? " For InfiniBand and RoCE, set pml to ucx."
                        : "")
                + replacement(name, request)
                        .map(real -> " Did you mean " + real + "?")
                        .orElse("");
    }

    private static boolean isInSomeRelease(String framework, String name) {
        return Release.all().stream().anyMatch(release -> isIn(release, framework, name));
    }

    private static boolean isIn(Release release, String framework, String name) {
        return Catalogue.shipped(release, framework).contains(name)
                || NameTable.PRTE.components(framework, release).contains(name);
    }

    private static Optional<String> replacement(String typed, Request request) {
        String name = typed.strip();
        List<String> kin = KIN.getOrDefault(request.framework(), List.of());
        if (request.available().contains(name)) {
            return Optional.of(name);
        } else if (kin.contains(name)) {
            return kin.stream().filter(request.available()::contains).findFirst();
        }
        return isInSomeRelease(request.framework(), name)
                ? Optional.empty()
                : Spelling.nearest(name, request.available());
    }
}
