package org.btlsim.simulator.mca.setup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.jspecify.annotations.Nullable;

/** Several files as one release reads them, merged into a job for each launch. */
public final class Setup {
    /** Every launch is merged with every file, so this bounds the work. */
    private static final long MOST_MERGED_SETTINGS = 1_000_000;

    private static final int MOST_CONTINUATIONS = 200;

    /** Of a shell, Tcl, YAML, a parameter file or Lua, whose dashes a blank tells from those of an option. */
    private static final Pattern COMMENT = Pattern.compile("(?:#|(?<!\\S)(?://|/\\*)|(?<![^\\s)])-- ).*");

    private final Release release;
    private final @Nullable UcxVersion ucx;
    private final List<Source> sources;
    private final Map<String, Source> byName = new HashMap<>();
    private final Set<Fact> facts = new LinkedHashSet<>();
    private final List<Launch> launches = new ArrayList<>();
    private final List<Source> unnamedTuneFiles;
    private final List<JobSettings> jobs;

    /** Where two files make settings of one layer, the later file wins. */
    public Setup(Release release, List<Source> sources) {
        this(release, null, sources, List.of(List.of()));
    }

    /** With a job for each launch on each kind of host, whose own settings are given. */
    public Setup(Release release, @Nullable UcxVersion ucx, List<Source> sources, List<List<Setting>> hostSettings) {
        this.release = release;
        this.ucx = ucx;
        this.sources = List.copyOf(sources);
        for (Source source : sources) {
            byName.putIfAbsent(source.name(), source);
            facts.addAll(source.facts());
            launches.addAll(source.launches());
        }
        unnamedTuneFiles = sources.stream()
                .filter(source -> source.isTuneFile() && launches.stream().noneMatch(l -> l.tunesWith(source.name())))
                .toList();
        refuseIfTooMuch(hostSettings.size());
        List<Launch> distinct = launches.isEmpty() ? List.of(Launch.NONE) : withoutRepeats(launches);
        jobs = distinct.stream()
                .flatMap(launch -> hostSettings.stream().map(own -> merge(launch, own)))
                .toList();
    }

    /** Scripts run many steps with srun, whose own options no rule judges. The last of like steps stands for them all. */
    private static List<Launch> withoutRepeats(List<Launch> launches) {
        List<Launch> kept = new ArrayList<>();
        for (Launch launch : launches) {
            if (!kept.isEmpty() && launch.repeats(kept.get(kept.size() - 1))) {
                kept.remove(kept.size() - 1);
            }
            kept.add(launch);
        }
        return kept;
    }

    private void refuseIfTooMuch(int kindsOfHost) {
        long standing =
                sources.stream().mapToLong(source -> source.entries().size()).sum();
        if (standing * Math.max(1, launches.size()) * kindsOfHost > MOST_MERGED_SETTINGS) {
            throw new BadInputException(
                    "the number of settings times the number of launches is past the limit of " + MOST_MERGED_SETTINGS,
                    "audit fewer files at a time");
        }
    }

    private JobSettings merge(Launch launch, List<Setting> ofHost) {
        List<Entry> inherited = new ArrayList<>();
        for (Source source : sources) {
            if (!source.isTuneFile()
                    || unnamedTuneFiles.stream().anyMatch(file -> file.name().equals(source.name()))) {
                inherited.addAll(source.entries());
            }
        }
        for (int i = launch.tuneFiles().size() - 1; i >= 0; i--) {
            tuneFile(launch.tuneFiles().get(i)).ifPresent(file -> inherited.addAll(file.entries()));
        }
        ofHost.forEach(setting -> inherited.add(Entry.of(setting)));
        return new JobSettings(this, launch, inherited);
    }

    /** The file given that a {@code --tune} names. */
    public Optional<Source> tuneFile(String path) {
        return sources.stream()
                .filter(source -> Launch.baseName(source.name()).equals(Launch.baseName(path)))
                .min(Comparator.comparing(source -> !source.name().endsWith(path)));
    }

    /** The tune files that no launch names. They are taken to hold for all. */
    public List<Source> unnamedTuneFiles() {
        return unnamedTuneFiles;
    }

    public Release release() {
        return release;
    }

    /** The version of UCX that was given, or else the last that the files name. */
    public Optional<UcxVersion> ucx() {
        return Optional.ofNullable(ucx).or(() -> loadedUcx().flatMap(UcxVersion::tryParse));
    }

    /** As the last module of UCX writes it, which may be a version that btlsim has no tables for. */
    public Optional<String> loadedUcx() {
        return sources.stream()
                .flatMap(source -> source.software().ucx().stream())
                .reduce((earlier, later) -> later);
    }

    public UcxVersion ucxVersion() {
        return ucx().orElse(UcxVersion.DEFAULT);
    }

    public List<Source> sources() {
        return sources;
    }

    /** The text of a line; empty if its file is not at hand. */
    public String lineAt(Place place) {
        Source source = byName.get(place.file());
        return source == null ? "" : source.line(place.line());
    }

    /** The comment on a line, and one that fills the line above it. */
    public List<String> commentsAt(Place place) {
        Matcher above = COMMENT.matcher(
                lineAt(new Place(place.file(), place.line() - 1)).stripLeading());
        Matcher beside = COMMENT.matcher(lineAt(place));
        List<String> comments = new ArrayList<>();
        if (above.lookingAt()) {
            comments.add(above.group());
        }
        if (beside.find()) {
            comments.add(beside.group());
        }
        return comments;
    }

    /** The first of the lines that backslashes join to this one. */
    public Place startOfCommand(Place place) {
        int line = place.line();
        while (place.line() - line < MOST_CONTINUATIONS
                && lineAt(new Place(place.file(), line - 1)).endsWith("\\")) {
            line--;
        }
        return new Place(place.file(), line);
    }

    /** Never empty: files without a launch make one job. */
    public List<JobSettings> jobs() {
        return jobs;
    }

    public JobSettings lastJob() {
        return jobs.get(jobs.size() - 1);
    }

    /** Each setting of one owner, whether or not it reaches a launch. */
    public Stream<Entry> written(Namespace namespace) {
        return Stream.concat(
                        sources.stream().map(Source::entries), launches.stream().map(Launch::entries))
                .flatMap(List::stream)
                .filter(entry -> entry.namespace() == namespace)
                .distinct();
    }

    public <T extends Fact> Stream<T> facts(Class<T> kind) {
        return facts.stream().filter(kind::isInstance).map(kind::cast);
    }

    public boolean has(Fact fact) {
        return facts.contains(fact);
    }
}
