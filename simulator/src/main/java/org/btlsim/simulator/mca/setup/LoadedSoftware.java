package org.btlsim.simulator.mca.setup;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;

/**
 * What a file has loaded by some point.
 *
 * @param modules as written, such as {@code openmpi/4.1.6}
 * @param sourced the files that it reads into its own shell, as written
 * @param release the Open MPI that a module, a path or a download names
 */
public record LoadedSoftware(
        List<String> modules,
        List<String> sourced,
        @Nullable Release release) {
    public static final LoadedSoftware NONE = new LoadedSoftware(List.of(), List.of(), null);

    /** Such as {@code ucx/1.17.0} or {@code UCX/1.14.1-GCCcore-12.3.0}. */
    private static final Pattern UCX_MODULE = Pattern.compile("(?i)(?:.*/)?ucx[-/](1\\.[^/]+)(?:/.*)?");

    /** The last version of UCX that a module names. */
    public Optional<String> ucx() {
        return modules.stream()
                .map(UCX_MODULE::matcher)
                .filter(Matcher::matches)
                .map(module -> module.group(1))
                .reduce((earlier, later) -> later);
    }

    /** Keeps its own release if no other is named. */
    public LoadedSoftware naming(Optional<Release> named) {
        return named.map(other -> new LoadedSoftware(modules, sourced, other)).orElse(this);
    }
}
