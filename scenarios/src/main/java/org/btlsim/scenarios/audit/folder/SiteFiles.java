package org.btlsim.scenarios.audit.folder;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.KnownFile;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Listing;

/** Tells which of a folder's site files a job gets. */
final class SiteFiles {
    private static final List<FileKind> KINDS = List.of(FileKind.SITE, FileKind.OVERRIDE, FileKind.UCX);

    /** The extensions of a template, as a pattern. */
    static final String TEMPLATE = "\\.(?:j2|jinja2?|erb|in|tmpl|tpl|template)";

    /** Not a backup or an example. */
    private static final Pattern IN_USE = Pattern.compile(".*\\.conf(" + TEMPLATE + ")?");

    private final Nearby files = new Nearby();

    /** A site file holds for the smallest folder around it that has a job or an image, and for no folder beside that. */
    SiteFiles(List<KnownFile> all) {
        Set<String> withJobs = all.stream()
                .filter(file ->
                        file.isJobScript() || file.kind() == FileKind.DOCKERFILE || file.kind() == FileKind.APPTAINER)
                .flatMap(file -> Nearby.foldersOf(file.name()).stream())
                .filter(folder -> !("/" + folder).contains("/etc/"))
                .collect(Collectors.toSet());
        for (KnownFile file : all) {
            if (KINDS.contains(file.kind()) && IN_USE.matcher(file.name()).matches()) {
                String scope = Nearby.foldersOf(file.name()).stream()
                        .filter(withJobs::contains)
                        .findFirst()
                        .orElse("");
                files.add(file.kind().word(), file, scope);
            }
        }
    }

    /** Where several of one kind could be meant, the job gets none, and that is noted. */
    List<KnownFile> of(KnownFile job, Optional<Release> release, Consumer<Finding> notes) {
        List<KnownFile> chosen = new ArrayList<>();
        for (FileKind kind : KINDS) {
            List<KnownFile> fitting = files.find(kind.word(), job.name()).stream()
                    .filter(file -> release.map(known -> fits(file, known)).orElse(true))
                    .toList();
            if (fitting.stream().anyMatch(SiteFiles::isInstalled)) {
                fitting = fitting.stream().filter(SiteFiles::isInstalled).toList();
            }
            if (fitting.size() == 1) {
                chosen.addAll(fitting);
            } else if (!fitting.isEmpty()) {
                notes.accept(undecided(fitting));
            }
        }
        return chosen;
    }

    /** A template counts only where the folder does not have the file itself. */
    private static boolean isInstalled(KnownFile file) {
        return file.name().endsWith(".conf");
    }

    /** A path such as openmpi/4.1.6/etc is that release's alone. */
    private static boolean fits(KnownFile file, Release release) {
        return file.release()
                .map(own -> own.tablesName().equals(release.tablesName()))
                .orElse(true);
    }

    private static Finding undecided(List<KnownFile> rivals) {
        String names = Listing.first(3, rivals.stream().map(KnownFile::name).toList());
        return Finding.note(
                        RuleId.UNRESOLVED,
                        "Nothing tells which of " + names + " some jobs get, so those are judged without them.")
                .at(rivals.get(0).text().place())
                .withAdvice("audit those jobs with --settings FILE");
    }
}
