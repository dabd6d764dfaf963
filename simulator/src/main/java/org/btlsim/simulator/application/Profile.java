package org.btlsim.simulator.application;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.text.ShellWords;
import org.btlsim.simulator.units.Size;

/**
 * What Open MPI's monitoring recorded of one job.
 *
 * @param place the files or their folder, as the user named them
 * @param pairs those that sent something, collectives included
 * @param oneSided what MPI_Put, MPI_Get and their like moved, for which no sizes are recorded
 */
public record Profile(Place place, int ranks, List<RankPair> pairs, Size oneSided) {
    /** What makes mpirun record one, in the files job.0.prof, job.1.prof and so on. */
    public static final List<String> RECORDING_OPTIONS = List.of(
            "--mca pml_monitoring_enable 2 --mca pml_monitoring_enable_output 3", "--mca pml_monitoring_filename job");

    /** The same for a job with these settings. Monitoring is a PML, so a {@code pml} list must allow it. */
    public static List<String> recordingOptions(Configuration configuration) {
        ComponentList pml = configuration.components("pml");
        if (pml.allows("monitoring")) {
            return RECORDING_OPTIONS;
        }
        List<String> names = new ArrayList<>(pml.names());
        if (!names.remove("monitoring")) {
            names.add("monitoring");
        }
        String list = (pml.excludes() && !names.isEmpty() ? "^" : "") + String.join(",", names);
        return List.of(RECORDING_OPTIONS.get(0), RECORDING_OPTIONS.get(1) + " --mca pml " + ShellWords.quote(list));
    }
}
