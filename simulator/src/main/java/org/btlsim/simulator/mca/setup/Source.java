package org.btlsim.simulator.mca.setup;

import java.util.List;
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
    /** Settings that come without a file to read, from a scenario or from flags. */
    public static Source of(String name, String kind, List<Setting> settings) {
        return new Source(
                name, kind, List.of(), settings.stream().map(Entry::of).toList(), List.of(), List.of());
    }

    /** The line of that number, counted from 1; empty if there is none. */
    public String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    boolean isTuneFile() {
        return !entries.isEmpty() && entries.get(0).layer() == Layer.TUNE_FILE;
    }
}
