package org.btlsim.scenarios.settings;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.mca.Layer;

/** Tells whether a file in a folder concerns Open MPI. Nobody named it, so its look alone does not make it a job. */
public final class Relevance {
    /** A log may start with a copy of its job's script. */
    private static final Set<String> LOGS = Set.of("log", "out", "err");

    /** What a manual or a report says sets nothing. */
    private static final Set<String> PROSE =
            Set.of(("md markdown rst adoc tex html htm org ipynb pod man patch diff csv sarif txt"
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
        boolean isProse = isProse(file);
        if (isProse && !type.equals("txt")) {
            return Optional.empty();
        }
        String lower = file.raw().toLowerCase(Locale.ROOT);
        // A modulefile matters for the others that it loads, even if it says nothing of MPI.
        boolean mayBeModule = type.equals("lua") || type.equals("tcl") || lower.startsWith("#%module");
        if ((type.equals("json") && lower.contains("\"findings\""))
                || !(mentionsMpi(lower)
                        || mayBeModule
                        || Layer.ofFile(file.name()).isPresent())) {
            return Optional.empty();
        }
        Optional<FileKind> kind = FileKind.of(file);
        if (isProse) {
            return kind.filter(dump -> dump == FileKind.ENV || dump == FileKind.OMPI_INFO);
        }
        return kind.isPresent() || SettingMentions.in(file, false).isEmpty() ? kind : Optional.of(FileKind.OTHER);
    }

    private static boolean mentionsMpi(String lowerCase) {
        return MPI_WORDS.stream().anyMatch(lowerCase::contains);
    }

    /** Whether it is meant to be read, not run. A scheduler takes a script under any name, such as job.txt. */
    public static boolean isProse(TextFile file) {
        KindDetector look = new KindDetector(file);
        return LOGS.contains(look.type()) || (PROSE.contains(look.type()) && !look.startsAsScript());
    }

    public static boolean startsAsScript(TextFile file) {
        return new KindDetector(file).startsAsScript();
    }

    /** Whether it is taken for prose, and yet could be a script that bears on Open MPI. */
    public static boolean isInDoubt(TextFile file) {
        KindDetector look = new KindDetector(file);
        return isProse(file)
                && (look.startsAsScript() || look.isNamed("(?!readme|cmakelists).*\\.txt"))
                && mentionsMpi(file.raw().toLowerCase(Locale.ROOT))
                && look.detect().equals(Optional.of(FileKind.SCRIPT));
    }
}
