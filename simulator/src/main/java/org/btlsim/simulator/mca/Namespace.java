package org.btlsim.simulator.mca;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whose setting a variable is. This is the one place that tells it from the variable's name. */
public enum Namespace {
    /** Open MPI's parameters. Their prefix stands in the environment, and only there. */
    MCA("OMPI_MCA_", "(?i:OMPI_MCA_)."),
    /** Those of PRRTE, the launcher from Open MPI 5.0 on. */
    PRTE("PRTE_MCA_", "PRTE_MCA_."),
    PMIX("PMIX_MCA_", "PMIX_MCA_."),
    /** UCX's variables, but for those by which modules and builds say which UCX it is and where. */
    UCX(
            "",
            "(MPI_)?UCX_(?!((INSTALL|BUILD|SRC|SOURCE|BASE|ROOT|HOME|BIN|LIB|LIBRARY|INC|INCLUDE|GIT|DOWNLOAD)_?)?"
                    + "(HOME|ROOT|DIR|PATH|PREFIX|VER|VERSION|RELEASE|URL|REPO|TAG|BRANCH|COMMIT|TARBALL|SHA256|LIBS|(C|CPP|LD)?FLAGS)?$)"),
    /** Those of MVAPICH's VIADEV device. */
    VIADEV("", "VIADEV_"),
    /** Any other program's. */
    OTHER("", "");

    private static final List<String> CONTAINER_PREFIXES = List.of("APPTAINERENV_", "SINGULARITYENV_");

    private final String prefix;
    private final Pattern start;

    Namespace(String prefix, String start) {
        this.prefix = prefix;
        this.start = Pattern.compile(start, Pattern.DOTALL);
    }

    /** The owner that a variable is meant for, even if Open MPI's prefix is in the wrong case. */
    public static Namespace of(String variable) {
        String inside = insideContainer(variable);
        if (inside.indexOf('_') < 0) {
            return OTHER;
        }
        return Stream.of(values())
                .filter(owner -> owner.start.matcher(inside).lookingAt())
                .findFirst()
                .orElseThrow();
    }

    /** Apptainer and Singularity set a variable in the container for each one that has their prefix outside. */
    public static String insideContainer(String variable) {
        for (String outside : CONTAINER_PREFIXES) {
            if (variable.startsWith(outside)) {
                return variable.substring(outside.length());
            }
        }
        return variable;
    }

    /** The owner of the bare names in a parameter file. PRRTE and PMIx have files of their own. */
    public static Namespace ofFile(String path) {
        if (path.contains("prte-mca-params") || path.contains(".prte/")) {
            return PRTE;
        }
        return path.contains("pmix-mca-params") || path.contains(".pmix/") ? PMIX : MCA;
    }

    /** The option of mpirun that sets a bare name of this owner. */
    public String option() {
        return this == PRTE ? "--prtemca" : this == PMIX ? "--pmixmca" : "--mca";
    }

    /** The name that a variable sets. A prefix in the wrong case stays, as it sets nothing. */
    public String nameOf(String variable) {
        String inside = insideContainer(variable);
        return inside.startsWith(prefix) ? inside.substring(prefix.length()) : inside;
    }

    public String variableOf(String name) {
        return prefix + name;
    }
}
