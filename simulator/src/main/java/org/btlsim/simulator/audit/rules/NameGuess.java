package org.btlsim.simulator.audit.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.release.NameTable;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;

/**
 * The name that was probably meant by an unknown one.
 *
 * @param isCertain whether no other comes as close
 */
record NameGuess(String name, boolean isCertain) {
    private static final int LONGEST = 100;

    /** The parts of a name that changed from one release to another, each with what it became. */
    private static final List<List<String>> RENAMED_PARTS = List.of(
            List.of("btl_sm_", "btl_vader_"),
            List.of("btl_vader_", "btl_sm_"),
            List.of("romio321", "romio341"),
            List.of("romio341", "romio321"),
            List.of("plm_ssh_", "plm_rsh_"),
            List.of("prte_", "orte_"),
            List.of("mpi_common_cuda_", "accelerator_cuda_"),
            List.of("coll_cuda_", "coll_accelerator_"));

    /** A name from another release is no slip of the pen, so for that only a true successor is offered. */
    static Optional<NameGuess> fromOtherRelease(String typed, Release release) {
        return RENAMED_PARTS.stream()
                .map(pair -> typed.replace(pair.get(0), pair.get(1)))
                .filter(name -> Catalogue.isInLibrary(name, release))
                .findFirst()
                .map(name -> new NameGuess(name, true));
    }

    static Optional<NameGuess> forSlip(String typed, Namespace owner, Release release) {
        if (typed.length() > LONGEST) {
            return Optional.empty();
        }
        List<String> candidates = candidates(typed, owner, release);
        String lower = typed.toLowerCase(Locale.ROOT).replace('-', '_').replace('.', '_');
        if (candidates.contains(lower)) {
            return Optional.of(new NameGuess(lower, true));
        }
        Optional<NameGuess> near = Spelling.nearest(typed, candidates)
                .map(name -> new NameGuess(name, Spelling.isPlainSlip(typed, candidates)));
        return near.filter(NameGuess::isCertain)
                .or(() -> withLostWords(lower, candidates))
                .or(() -> near);
    }

    /** As {@code use_eager_rdma} lacks its framework and component, and {@code coll_use_dynamic_rules} its component. Of many, tcp's is the likeliest. */
    private static Optional<NameGuess> withLostWords(String typed, List<String> candidates) {
        String first = LauncherRoute.firstWord(typed) + "_";
        String rest = typed.substring(Math.min(first.length() - 1, typed.length()));
        return candidates.stream()
                .filter(name -> name.endsWith("_" + typed)
                        || (!rest.isEmpty() && name.startsWith(typed + "_"))
                        || (!rest.isEmpty() && name.startsWith(first) && name.endsWith(rest)))
                .min(Comparator.comparing((String name) -> !name.startsWith("btl_tcp_"))
                        .thenComparing(String::length))
                .map(name -> new NameGuess(name, false));
    }

    private static List<String> candidates(String typed, Namespace owner, Release release) {
        if (owner != Namespace.MCA) {
            return (owner == Namespace.PRTE ? NameTable.PRTE : NameTable.PMIX).names(release);
        }
        List<String> candidates = new ArrayList<>();
        String[] parts = typed.split("_", 4);
        for (Parameter parameter : release.parameters().all()) {
            int placeholder = parameter.name().indexOf('<');
            if (placeholder < 0) {
                candidates.add(parameter.name());
            } else if (parts.length == 4) {
                candidates.add(parameter.name().substring(0, placeholder) + parts[3]);
            }
        }
        Stream<String> launchers = release.has(SettingsTrait.PRRTE_LAUNCHER)
                ? NameTable.PRTE.names(release).stream()
                        .flatMap(name -> Stream.of(name, name.replace("plm_ssh_", "plm_rsh_")))
                : Stream.empty();
        Stream.concat(NameTable.OMPI.names(release).stream(), launchers)
                .filter(name -> !McaNames.isPointToPoint(typed) || McaNames.isPointToPoint(name))
                .forEach(candidates::add);
        return candidates;
    }
}
