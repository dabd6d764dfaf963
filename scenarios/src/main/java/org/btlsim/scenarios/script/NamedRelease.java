package org.btlsim.scenarios.script;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.release.Release;

/** Finds the release of Open MPI in the name of a module, a folder or a download. */
public final class NamedRelease {
    private static final String NUMBER = "v?(\\d\\.\\d{1,2}(?:\\.\\d{1,2})?+)(?![.]?\\d)";

    /** Not {@code hdf5-openmpi-1.10.7}, where the number is another program's; but {@code hdf5/1.14-openmpi-4.1.5}. */
    private static final Pattern JOINED =
            Pattern.compile("(?i)(?:(?<![\\w.-])|(?<=\\.\\d[-_]|\\.\\d\\d[-_]))o(?:pen-?)?mpi[-_@:=]=?" + NUMBER);

    /** Such as {@code mpi/openmpi/gcc/64/4.1.5}. */
    private static final Pattern IN_FOLDERS = Pattern.compile(
            "(?i)(?<![\\w.-])o(?:pen-?)?mpi(?:\\d|[-_][a-z][\\w.-]{0,40}+)?/(?:(?:[a-z][\\w.-]{0,40}+|64)/){0,3}?"
                    + NUMBER);

    /** A module of another program may have a folder for each MPI, as {@code netcdf/openmpi/4.1.3} has. */
    private static final Pattern MPI_MODULE =
            Pattern.compile("(?i)(?:(?:mpi|libs?|gcc|gnu|intel|nvhpc|pgi|aocc|clang|\\d)[^/]*+/){0,4}o(?:pen-?)?mpi");

    private NamedRelease() {}

    /** Empty too for a number that btlsim has no tables for, which is more likely a compiler's. */
    public static Optional<Release> inPath(String path) {
        return first(JOINED, path).or(() -> first(IN_FOLDERS, path));
    }

    static Optional<Release> inModule(String module) {
        return MPI_MODULE.matcher(module).lookingAt() ? inPath(module) : first(JOINED, module);
    }

    private static Optional<Release> first(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        return (text.contains("mpi") || text.contains("MPI")) && found.find()
                ? parse(found.group(1))
                : Optional.empty();
    }

    public static Optional<Release> parse(String number) {
        try {
            return Optional.of(Release.parse(number));
        } catch (BadInputException unknown) {
            return Optional.empty();
        }
    }
}
