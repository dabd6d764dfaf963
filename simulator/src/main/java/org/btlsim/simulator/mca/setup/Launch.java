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
 * @param tuneFiles as {@code --tune} names them, strongest first
 */
public record Launch(@Nullable Place place, List<Entry> entries, Set<String> unset, List<String> tuneFiles) {
    static final Launch NONE = new Launch(null, List.of(), Set.of(), List.of());

    /** The last part of a path, by which {@code --tune} is matched to the files given. */
    public static String baseName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public Launch withEntries(List<Entry> others) {
        return new Launch(place, others, unset, tuneFiles);
    }

    public boolean tunesWith(String file) {
        return tuneFiles.stream().anyMatch(named -> baseName(named).equals(baseName(file)));
    }
}
