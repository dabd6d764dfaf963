package org.btlsim.simulator.mca.setup;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;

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
        return new Source(
                name,
                kind,
                lines,
                entries,
                launches,
                facts.stream().filter(unwanted.negate()).toList());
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

    /** The line of that number, counted from 1; empty if there is none. */
    String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    boolean isTuneFile() {
        return !entries.isEmpty() && entries.get(0).layer() == Layer.TUNE_FILE;
    }
}
