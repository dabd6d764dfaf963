package org.btlsim.simulator.mca.setup;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;

/**
 * What one file says.
 *
 * @param kind as reports name it
 * @param lines its text, for excerpts and comments
 * @param entries the settings that hold for every launch, in order
 */
public record Source(
        String name, String kind, List<String> lines, List<Entry> entries, List<Launch> launches, List<Fact> facts) {
    /** The settings of btlsim's own {@code --mca}. */
    public static Source ofFlags(List<Setting> settings) {
        return of("--mca", "command line", List.of(), settings);
    }

    /** For a file that has another reader, such as a scenario. */
    public static Source of(String name, String kind, List<String> lines, List<Setting> settings) {
        return new Source(name, kind, lines, settings.stream().map(Entry::of).toList(), List.of(), List.of());
    }

    public Source without(Predicate<Fact> unwanted) {
        List<Fact> kept = facts.stream().filter(unwanted.negate()).toList();
        return new Source(name, kind, lines, entries, launches, kept);
    }

    public Source withoutEntries(Predicate<Entry> unwanted) {
        return new Source(
                name, kind, lines, entries.stream().filter(unwanted.negate()).toList(), launches, facts);
    }

    public Source withLaunches(List<Launch> others) {
        return new Source(name, kind, lines, entries, others, facts);
    }

    /** With each setting changed, those of its launches too. */
    public Source withEach(UnaryOperator<Entry> change) {
        List<Launch> changed = launches.stream()
                .map(launch ->
                        launch.withEntries(launch.entries().stream().map(change).toList()))
                .toList();
        return new Source(name, kind, lines, entries.stream().map(change).toList(), changed, facts);
    }

    /** The releases that it names: those of its launches, or failing that the ones that it loads or builds. */
    public List<Release> releases() {
        List<Release> launched = releasesOf(launches.stream().map(Launch::software));
        return launched.isEmpty() ? releasesOf(loaded()) : launched;
    }

    private static List<Release> releasesOf(Stream<LoadedSoftware> software) {
        return software.flatMap(one -> Stream.ofNullable(one.release()))
                .distinct()
                .toList();
    }

    /** What the last launch has loaded, or the whole file if it launches nothing. */
    public LoadedSoftware software() {
        Stream<LoadedSoftware> launched =
                launches.stream().filter(launch -> launch.place() != null).map(Launch::software);
        return Stream.concat(loaded(), launched).reduce(LoadedSoftware.NONE, (earlier, later) -> later);
    }

    private Stream<LoadedSoftware> loaded() {
        return facts.stream().filter(Fact.Loaded.class::isInstance).map(fact -> ((Fact.Loaded) fact).software());
    }

    /** The line of that number, counted from 1; empty if there is none. */
    String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    boolean isTuneFile() {
        return !entries.isEmpty() && entries.get(0).layer() == Layer.TUNE_FILE;
    }
}
