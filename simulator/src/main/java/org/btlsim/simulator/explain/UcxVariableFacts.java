package org.btlsim.simulator.explain;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Explanation;
import org.btlsim.simulator.release.UcxVariable;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.text.Bundled;

/** One variable that some version of UCX reads. */
public record UcxVariableFacts(String name) {
    /** Empty if no version has the name, which may start with Open MPI's prefix {@code MPI_}. */
    static Optional<UcxVariableFacts> of(String typed) {
        return Optional.of(new UcxVariableFacts(typed.replaceFirst("^MPI_(?=UCX_)", "")))
                .filter(facts -> !facts.versions().isEmpty());
    }

    /** The names of every version, for suggestions. */
    static Set<String> allNames() {
        Set<String> names = new TreeSet<>();
        UcxVersion.all().forEach(version -> names.addAll(version.variables().keySet()));
        return names;
    }

    /** The variables that bear on the choice of rails or on the division. */
    static List<Explanation> explained() {
        return Explanation.parse("variables", Bundled.text(UcxVariableFacts.class, "ucx-variables.md"));
    }

    /** Those that have it, oldest first. */
    public List<UcxVersion> versions() {
        return UcxVersion.all().stream()
                .filter(version -> in(version).isPresent())
                .toList();
    }

    public Optional<UcxVariable> in(UcxVersion version) {
        return Optional.ofNullable(version.variables().get(name));
    }

    /** Its own, or that of the variable that it stands for or falls back to. */
    public Optional<Explanation> explanation() {
        UcxVariable variable = in(versions().get(0)).orElseThrow();
        List<String> names = Stream.concat(Stream.of(name, variable.aliasOf()), variable.fallbacks().stream())
                .toList();
        return explained().stream().filter(text -> names.contains(text.name())).findFirst();
    }
}
