package org.btlsim.simulator.mca.setup;

import java.util.List;
import java.util.Set;
import org.btlsim.simulator.input.Place;
import org.jspecify.annotations.Nullable;

/**
 * One start of an MPI program, with what its own script has set by then.
 *
 * @param place null if the files only prepare an environment
 * @param unset variables that the script took out of the environment that it inherited
 */
public record Launch(
        @Nullable Place place, List<Entry> entries, Set<String> unset, LaunchLine line, LoadedSoftware software) {
    public static final Launch NONE = new Launch(null, List.of(), Set.of(), LaunchLine.NONE, LoadedSoftware.NONE);

    public Launch withEntries(List<Entry> others) {
        return new Launch(place, others, unset, line, software);
    }

    /** Whether both are steps of srun in one file that give the same settings to as many hosts. */
    boolean repeats(Launch earlier) {
        return isBySrun()
                && earlier.isBySrun()
                && place != null
                && earlier.place != null
                && place.file().equals(earlier.place.file())
                && line.hosts() == earlier.line.hosts()
                && entries.equals(earlier.entries)
                && unset.equals(earlier.unset)
                && software.equals(earlier.software);
    }

    public List<String> tuneFiles() {
        return line.tuneFiles();
    }

    public boolean isBySrun() {
        return line.launcher().equals("srun");
    }

    public int hosts() {
        return line.hosts();
    }

    public List<LaunchLine.Option> options() {
        return line.options();
    }

    /** The last part of a path, by which {@code --tune} is matched to the files given. */
    public static String baseName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public boolean tunesWith(String file) {
        return tuneFiles().stream().anyMatch(named -> baseName(named).equals(baseName(file)));
    }
}
