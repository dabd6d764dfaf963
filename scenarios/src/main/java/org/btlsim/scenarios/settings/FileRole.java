package org.btlsim.scenarios.settings;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.mca.Layer;

/** What a file is to the others in its folder. Nobody named it, so its look alone does not make it a job. */
public enum FileRole {
    /** A script or a manifest, which the site's files and its own modules hold for. */
    JOB,
    /** A parameter file or {@code ucx.conf}. */
    SITE,
    MODULEFILE,
    IMAGE,
    /** A dump, a tune file, or the host's limits. */
    ALONE,
    /** A file of another kind that holds settings. Read it as {@link FileKind#OTHER}. */
    OTHER,
    UNRELATED;

    /** What a manual, a log or a report says sets nothing. */
    private static final Set<String> PROSE =
            Set.of(("md markdown rst adoc tex html htm org ipynb pod man log out err patch diff csv sarif"
                            + " readme news changes changelog notes todo")
                    .split(" ", 0));

    /** A file with none of these is not worth reading. */
    private static final List<String> MPI_WORDS = List.of(
            "mca",
            "openmpi",
            "open mpi",
            "mpirun",
            "mpiexec",
            "terun",
            "srun",
            "btl",
            "pml",
            "ucx_",
            "viadev_",
            "memlock",
            "ulimit -l",
            "locked memory",
            "_mtt");

    public static FileRole of(TextFile file) {
        String type = new KindDetector(file).type();
        String lower = file.raw().toLowerCase(Locale.ROOT);
        boolean mentionsMpi = MPI_WORDS.stream().anyMatch(lower::contains)
                || Layer.ofFile(file.name()).isPresent();
        // A modulefile matters for the others that it loads, even if it says nothing of MPI.
        boolean mayBeModule = type.equals("lua") || type.equals("tcl") || lower.startsWith("#%module");
        if (PROSE.contains(type)
                || (type.equals("json") && lower.contains("\"findings\""))
                || !(mentionsMpi || mayBeModule)) {
            return UNRELATED;
        }
        Optional<FileKind> kind = FileKind.of(file);
        if (type.equals("txt") && !lower.startsWith("#!")) {
            return kind.filter(dump -> dump == FileKind.ENV || dump == FileKind.OMPI_INFO)
                            .isPresent()
                    ? ALONE
                    : UNRELATED;
        }
        return kind.map(FileRole::of)
                .orElseGet(() -> SettingMentions.in(file, false).isEmpty() ? UNRELATED : OTHER);
    }

    private static FileRole of(FileKind kind) {
        return switch (kind) {
            case SCRIPT, MPIJOB -> JOB;
            case SITE, USER, OVERRIDE, UCX -> SITE;
            case LMOD, TCL -> MODULEFILE;
            case DOCKERFILE, APPTAINER -> IMAGE;
            case TUNE, ENV, OMPI_INFO, MODPROBE, LIMITS, ULIMIT -> ALONE;
            case OTHER -> OTHER;
        };
    }
}
