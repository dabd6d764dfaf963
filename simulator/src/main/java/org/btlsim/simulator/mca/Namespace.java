package org.btlsim.simulator.mca;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whose setting a variable is. This is the one place that tells it from the variable's name. */
public enum Namespace {
    /** Open MPI's parameters. Their prefix stands in the environment, and only there. */
    MCA("OMPI_MCA_", "(?i:OMPI_MCA_)."),
    /** UCX's variables, but for those by which modules and builds say which UCX it is and where. */
    UCX(
            "",
            "(MPI_)?UCX_(?!((INSTALL|BUILD|SRC|SOURCE|BASE|ROOT|HOME|BIN|LIB|LIBRARY|INC|INCLUDE|GIT|DOWNLOAD)_?)?"
                    + "(HOME|ROOT|DIR|PATH|PREFIX|VER|VERSION|RELEASE|URL|REPO|TAG|BRANCH|COMMIT|TARBALL|SHA256|LIBS|(C|CPP|LD)?FLAGS)?$)"),
    /** Those of MVAPICH's VIADEV device. */
    VIADEV("", "VIADEV_"),
    /** Any other program's. */
    OTHER("", "");

    private final String prefix;
    private final Pattern start;

    Namespace(String prefix, String start) {
        this.prefix = prefix;
        this.start = Pattern.compile(start, Pattern.DOTALL);
    }

    /** The owner that a variable is meant for, even if Open MPI's prefix is in the wrong case. */
    public static Namespace of(String variable) {
        return Stream.of(values())
                .filter(owner -> owner.start.matcher(variable).lookingAt())
                .findFirst()
                .orElseThrow();
    }

    /** The name that a variable sets. A prefix in the wrong case stays, as it sets nothing. */
    public String nameOf(String variable) {
        return variable.startsWith(prefix) ? variable.substring(prefix.length()) : variable;
    }

    public String variableOf(String name) {
        return prefix + name;
    }
}
