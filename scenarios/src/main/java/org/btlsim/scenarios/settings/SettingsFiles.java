package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;

/**
 * Several files of settings, of any kinds.
 *
 * <pre>{@code
 * SettingsFiles files = SettingsFiles.of(texts);
 * List<Setting> settings = files.ofLastLaunch(files.builtRelease().orElse(assumed));
 * }</pre>
 */
public final class SettingsFiles {

    private final List<KnownFile> files;
    private final List<TextFile> others;

    /**
     * Takes files in the user's order.
     *
     * @param others files of no known kind, each of which a {@code --tune} has to name, unless it holds settings
     */
    public SettingsFiles(List<KnownFile> files, List<TextFile> others) {
        // What ompi_info shows was set in some file, so that file itself should win.
        this.files = files.stream()
                .sorted(Comparator.comparing(known -> known.kind() != FileKind.OMPI_INFO))
                .toList();
        this.others = List.copyOf(others);
    }

    /** Tells each file's kind from its name and content. */
    public static SettingsFiles of(List<TextFile> files) {
        List<KnownFile> known = new ArrayList<>();
        List<TextFile> others = new ArrayList<>();
        for (TextFile file : files) {
            FileKind.of(file).ifPresentOrElse(kind -> known.add(new KnownFile(file, kind)), () -> others.add(file));
        }
        return new SettingsFiles(known, others);
    }

    /** The settings that the release really applies in the last launch, one for each name. */
    public List<Setting> ofLastLaunch(Release release) {
        return new Setup(release, read(release, false)).lastJob().settings();
    }

    /** That of {@code ompi_info}; else the one that the scripts name; else that of the other files. */
    public Optional<Release> release() {
        return builtRelease().or(() -> {
            List<Release> ofJobs = releases(files.stream().filter(known -> known.kind() == FileKind.SCRIPT));
            Stream<KnownFile> unknown = others.stream().map(file -> new KnownFile(file, FileKind.OTHER));
            return only(ofJobs.isEmpty() ? releases(Stream.concat(files.stream(), unknown)) : ofJobs);
        });
    }

    private static List<Release> releases(Stream<KnownFile> files) {
        return files.flatMap(known -> known.releases().stream()).toList();
    }

    /** The last of some patch releases of one series. */
    static Optional<Release> only(List<Release> named) {
        boolean agree = named.stream().map(Release::tablesName).distinct().count() == 1;
        return agree ? Optional.of(named.get(named.size() - 1)) : Optional.empty();
    }

    /** The release that the output of {@code ompi_info} shows. */
    public Optional<Release> builtRelease() {
        return files.stream()
                .filter(known -> known.kind() == FileKind.OMPI_INFO)
                .flatMap(known -> known.releases().stream())
                .findFirst();
    }

    public List<Source> readAs(Release release) {
        return read(release, true);
    }

    private List<Source> read(Release release, boolean takesNamesAlone) {
        List<Source> sources = new ArrayList<>();
        files.forEach(known -> sources.add(known.readAs(release)));
        List<Launch> launches =
                sources.stream().flatMap(source -> source.launches().stream()).toList();
        for (int i = 0; i < files.size(); i++) {
            if (files.get(i).kind() == FileKind.USER && isTuned(files.get(i).text(), launches)) {
                sources.set(i, FileKind.TUNE.read(files.get(i).text(), release));
            }
        }
        for (TextFile file : others) {
            boolean isTuned = isTuned(file, launches);
            if (!isTuned && (!takesNamesAlone || SettingMentions.in(file, false).isEmpty())) {
                throw ofNoKnownKind(file);
            }
            sources.add((isTuned ? FileKind.TUNE : FileKind.OTHER).read(file, release));
        }
        return withoutEchoes(sources);
    }

    /** ompi_info repeats a file's setting in its own spelling, which is no rival to the file itself. */
    private static List<Source> withoutEchoes(List<Source> sources) {
        Predicate<Source> isOmpiInfo = source -> source.kind().equals(FileKind.OMPI_INFO.label());
        Set<Slot> originals = sources.stream()
                .filter(isOmpiInfo.negate())
                .flatMap(source -> source.entries().stream())
                .filter(entry -> entry.placement() == Placement.PLAIN)
                .map(SettingsFiles::slotOf)
                .collect(Collectors.toSet());
        return sources.stream()
                .map(source -> isOmpiInfo.test(source)
                        ? source.withoutEntries(entry -> originals.contains(slotOf(entry)))
                        : source)
                .toList();
    }

    private record Slot(Layer layer, String variable) {}

    private static Slot slotOf(Entry entry) {
        return new Slot(entry.layer(), entry.setting().variable());
    }

    private static boolean isTuned(TextFile file, List<Launch> launches) {
        return launches.stream().anyMatch(launch -> launch.tunesWith(file.name()));
    }

    private static BadInputException ofNoKnownKind(TextFile file) {
        String kinds = String.join(", ", FileKind.words());
        return new BadInputException(
                file.place(),
                "btlsim does not know this kind of file",
                "give one of " + kinds + " (audit also takes a scenario or the output that import reads, and --kind)");
    }
}
