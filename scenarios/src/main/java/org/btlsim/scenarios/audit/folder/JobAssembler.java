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
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.scenarios.script.NamedRelease;
import org.btlsim.scenarios.settings.KnownFile;
import org.btlsim.simulator.audit.AuditJob;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.LoadedSoftware;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Groups;
import org.jspecify.annotations.Nullable;

/** Puts each script of a folder together with the files that it gets. Every other file is a job by itself. */
final class JobAssembler {
    private final Map<String, KnownFile> byName = new HashMap<>();
    private final Set<String> loaders;
    private final Modulefiles modulefiles;
    private final SiteFiles siteFiles;
    private final AuditFiles common;
    private final Set<KnownFile> tuneFiles = new HashSet<>();
    private final List<AuditJob> jobs = new ArrayList<>();
    private final List<Finding> notes = new ArrayList<>();

    /** The loaders matter just for the modules that they load. Every script gets the common files too. */
    JobAssembler(List<KnownFile> files, Set<String> loaders, Modulefiles modulefiles, AuditFiles common) {
        files.forEach(file -> byName.put(file.name(), file));
        this.loaders = loaders;
        this.modulefiles = modulefiles;
        this.siteFiles = new SiteFiles(files);
        this.common = common;
        for (KnownFile script : files.stream().filter(KnownFile::isJobScript).toList()) {
            Groups.of(script.source().launches(), Launch::software)
                    .forEach((software, launches) -> jobs.add(jobOf(script, software, launches)));
        }
        // Alone, a file that --tune names would be taken for a user's parameter file, which is read otherwise.
        for (KnownFile file : files) {
            if (!file.isJobScript() && saysAnything(file) && !tuneFiles.contains(file)) {
                jobs.add(new AuditJob(file.name(), List.of(), AuditFiles.NONE.with(List.of(file))));
            }
        }
    }

    /** Many modules and scripts only load others, and leave nothing to judge. */
    private boolean saysAnything(KnownFile file) {
        Source source = file.source();
        return !loaders.contains(file.name())
                && (!source.entries().isEmpty()
                        || !source.launches().isEmpty()
                        || source.facts().stream().anyMatch(fact -> !(fact instanceof Fact.Loaded)));
    }

    private AuditJob jobOf(KnownFile script, LoadedSoftware software, List<Launch> launches) {
        Set<KnownFile> sourced = new LinkedHashSet<>();
        addSourced(script, software.sourced(), new HashSet<>(Set.of(script)), sourced);
        List<String> modules = new ArrayList<>();
        sourced.forEach(file -> modules.addAll(file.source().software().modules()));
        modules.addAll(software.modules());
        List<KnownFile> loaded = new ArrayList<>(modulefiles.loadedBy(script, modules, notes::add));
        loaded.removeIf(module -> isOfOtherRelease(module, software.release()));
        loaded.addAll(sourced);
        Optional<Release> release = common.release()
                .or(() -> Optional.ofNullable(software.release()))
                .or(() -> lastRelease(loaded));
        List<KnownFile> ofSite = siteFiles.of(script, release, notes::add);
        List<KnownFile> tuned = launches.stream()
                .flatMap(launch -> launch.tuneFiles().stream())
                .flatMap(path -> find(path, script).stream())
                .toList();
        tuneFiles.addAll(tuned);
        List<KnownFile> others = Stream.of(ofSite, loaded, tuned)
                .flatMap(List::stream)
                .filter(this::saysAnything)
                .distinct()
                .toList();
        AuditFiles files =
                common.with(Stream.concat(others.stream(), Stream.of(script)).toList());
        return new AuditJob(
                script.name(),
                Stream.concat(others.stream().map(KnownFile::name), common.names().stream())
                        .toList(),
                new FolderJob(files, script.name(), software, release.or(() -> lastRelease(ofSite))));
    }

    /** The Open MPI that a job loads itself replaces one that another module has brought along. */
    private static boolean isOfOtherRelease(KnownFile module, @Nullable Release own) {
        return own != null
                && NamedRelease.inPath(module.name())
                        .filter(named -> !named.series().equals(own.series()))
                        .isPresent();
    }

    private static Optional<Release> lastRelease(Collection<KnownFile> files) {
        return files.stream().flatMap(file -> file.release().stream()).reduce((earlier, later) -> later);
    }

    /** Each after those that it reads itself. */
    private void addSourced(KnownFile reader, List<String> paths, Set<KnownFile> seen, Set<KnownFile> sourced) {
        for (String path : paths) {
            find(path, reader).filter(seen::add).ifPresent(file -> {
                addSourced(file, file.source().software().sourced(), seen, sourced);
                sourced.add(file);
            });
        }
    }

    /**
     * A job runs elsewhere than it is kept, so the end of a path is looked for from each folder around the script. A
     * bare file name would fit too often, so it counts only if the path names no folder.
     */
    private Optional<KnownFile> find(String path, KnownFile from) {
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
