package org.btlsim.scenarios.audit.folder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.scenarios.script.NamedRelease;
import org.btlsim.simulator.audit.AuditJob;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.LoadedSoftware;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Groups;
import org.jspecify.annotations.Nullable;

/** Puts each script of a folder together with the files that it gets. Every other file is a job by itself. */
final class JobAssembler {
    private final Map<String, FolderFile> byName = new HashMap<>();
    private final Modulefiles modulefiles;
    private final SiteFiles siteFiles;
    private final AuditFiles common;
    private final Set<FolderFile> tuneFiles = new HashSet<>();
    private final List<AuditJob> jobs = new ArrayList<>();
    private final List<Finding> notes = new ArrayList<>();

    /** Every script gets the common files too. */
    JobAssembler(List<FolderFile> files, Modulefiles modulefiles, AuditFiles common) {
        files.forEach(file -> byName.put(file.name(), file));
        this.modulefiles = modulefiles;
        this.siteFiles = new SiteFiles(files);
        this.common = common;
        Map<Boolean, List<FolderFile>> byIsJob =
                files.stream().collect(Collectors.partitioningBy(FolderFile::isJobScript));
        for (FolderFile script : byIsJob.getOrDefault(true, List.of())) {
            Groups.of(script.source().launches(), Launch::software)
                    .forEach((software, launches) -> jobs.add(jobOf(script, software, launches)));
        }
        // Alone, a file that --tune names would be taken for a user's parameter file, which is read otherwise.
        byIsJob.getOrDefault(false, List.of()).stream()
                .filter(file -> file.saysAnything() && !tuneFiles.contains(file))
                .forEach(file ->
                        jobs.add(new AuditJob(file.name(), List.of(), AuditFiles.NONE.with(List.of(file.known())))));
    }

    private AuditJob jobOf(FolderFile script, LoadedSoftware software, List<Launch> launches) {
        Set<FolderFile> sourced = new LinkedHashSet<>();
        addSourced(script, software.sourced(), new HashSet<>(Set.of(script)), sourced);
        List<String> modules = Stream.concat(
                        sourced.stream().flatMap(file -> file.modules().stream()), software.modules().stream())
                .toList();
        List<FolderFile> loaded = new ArrayList<>(modulefiles.loadedBy(script, modules, notes::add));
        loaded.removeIf(module -> isOfOtherRelease(module, software.release()));
        loaded.addAll(sourced);
        Optional<Release> release = common.release()
                .or(() -> Optional.ofNullable(software.release()))
                .or(() -> lastRelease(loaded));
        List<FolderFile> ofSite = siteFiles.of(script, release, notes::add);
        List<FolderFile> tuned = launches.stream()
                .flatMap(launch -> launch.tuneFiles().stream())
                .flatMap(path -> find(path, script).stream())
                .toList();
        tuneFiles.addAll(tuned);
        List<FolderFile> others = Stream.of(ofSite, loaded, tuned)
                .flatMap(List::stream)
                .filter(FolderFile::saysAnything)
                .distinct()
                .toList();
        AuditFiles files = common.with(Stream.concat(others.stream(), Stream.of(script))
                .map(FolderFile::known)
                .toList());
        return new AuditJob(
                script.name(),
                Stream.concat(others.stream().map(FolderFile::name), common.names().stream())
                        .toList(),
                new FolderJob(files, script.name(), software, release.or(() -> lastRelease(ofSite))));
    }

    /** The Open MPI that a job loads itself replaces one that another module has brought along. */
    private static boolean isOfOtherRelease(FolderFile module, @Nullable Release own) {
        return own != null
                && NamedRelease.inPath(module.name())
                        .filter(named -> !named.series().equals(own.series()))
                        .isPresent();
    }

    private static Optional<Release> lastRelease(Collection<FolderFile> files) {
        return files.stream().flatMap(file -> file.release().stream()).reduce((earlier, later) -> later);
    }

    /** Each after those that it reads itself. */
    private void addSourced(FolderFile reader, List<String> paths, Set<FolderFile> seen, Set<FolderFile> sourced) {
        for (String path : paths) {
            find(path, reader).filter(seen::add).ifPresent(file -> {
                addSourced(file, file.known().sourced(), seen, sourced);
                sourced.add(file);
            });
        }
    }

    /**
     * A job runs elsewhere than it is kept, so the end of a path is looked for from each folder around the script. A
     * bare file name would fit too often, so it counts only if the path names no folder.
     */
    private Optional<FolderFile> find(String path, FolderFile from) {
        String plain = path.replaceFirst("^(.*[$~)}][^/]*/)?(\\.{1,2}/)*", "");
        return Nearby.endsOf(plain).stream()
                .filter(end -> end.equals(plain) || end.contains("/"))
                .sorted((one, other) -> other.length() - one.length())
                .flatMap(end -> Nearby.foldersOf(from.name()).stream().map(folder -> folder + end))
                .flatMap(name -> Stream.ofNullable(byName.get(name)))
                .findFirst();
    }

    List<AuditJob> jobs() {
        return jobs;
    }

    /** On what could not be told. */
    List<Finding> notes() {
        return notes;
    }
}
