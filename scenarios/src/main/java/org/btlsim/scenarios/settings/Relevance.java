package org.btlsim.scenarios.settings;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.mca.Layer;

/** Tells whether a file in a folder concerns Open MPI. Nobody named it, so its look alone does not make it a job. */
public final class Relevance {
    /** What a manual, a log or a report says sets nothing. */
    private static final Set<String> PROSE =
            Set.of(("md markdown rst adoc tex html htm org ipynb pod man log out err patch diff csv sarif"
                            + " readme news changes changelog notes todo")
                    .split(" ", 0));

    /** A file with none of these is not worth reading. */
    private static final List<String> MPI_WORDS = List.of(
            "mca,openmpi,open mpi,mpirun,mpiexec,terun,srun,btl,pml,ucx_,viadev_,memlock,ulimit -l,locked memory,_mtt"
                    .split(",", 0));

    private Relevance() {}

    /** Empty for a file that has nothing to do with Open MPI. */
    public static Optional<FileKind> kindOf(TextFile file) {
        String type = new KindDetector(file).type();
        String lower = file.raw().toLowerCase(Locale.ROOT);
        boolean mentionsMpi = MPI_WORDS.stream().anyMatch(lower::contains)
                || Layer.ofFile(file.name()).isPresent();
        // A modulefile matters for the others that it loads, even if it says nothing of MPI.
        boolean mayBeModule = type.equals("lua") || type.equals("tcl") || lower.startsWith("#%module");
        if (PROSE.contains(type)
                || (type.equals("json") && lower.contains("\"findings\""))
                || !(mentionsMpi || mayBeModule)) {
            return Optional.empty();
        }
        Optional<FileKind> kind = FileKind.of(file);
        if (type.equals("txt") && !lower.startsWith("#!")) {
            return kind.filter(dump -> dump == FileKind.ENV || dump == FileKind.OMPI_INFO);
        }
        return kind.isPresent() || SettingMentions.in(file, false).isEmpty() ? kind : Optional.of(FileKind.OTHER);
    }

    /** Whether its name says that it is meant to be read, not run. */
    public static boolean isProse(TextFile file) {
        String type = new KindDetector(file).type();
        return PROSE.contains(type) || (type.equals("txt") && !file.raw().startsWith("#!"));
    }
}
