package org.btlsim.simulator.explain;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Explanation;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Bundled;
import org.jspecify.annotations.Nullable;

/**
 * One MCA parameter across the releases.
 *
 * @param name as it was asked for
 * @param history the releases that have it, oldest first; never empty
 * @param explanation null unless it bears on selection, weights, protocols or memory
 */
public record ParameterFacts(
        String name, List<InRelease> history, @Nullable Explanation explanation) {
    /**
     * The parameter as one release registers it.
     *
     * @param defaultText null if it depends on the build or the machine
     * @param synonyms its other names, with the real one first if a synonym was asked for
     */
    public record InRelease(
            Release release, Parameter parameter, @Nullable String defaultText, List<String> synonyms) {}

    /** Empty if no release has the name, which may start with {@code OMPI_MCA_}. */
    public static Optional<ParameterFacts> of(String typed) {
        String name = Namespace.MCA.nameOf(typed);
        List<InRelease> history = Release.all().stream()
                .flatMap(release -> inRelease(name, release).stream())
                .toList();
        return history.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new ParameterFacts(name, history, explanationOf(history).orElse(null)));
    }

    /** The names of every release, for suggestions. */
    static Set<String> allNames() {
        Set<String> names = new TreeSet<>();
        Release.all().forEach(release -> release.parameters().all().forEach(parameter -> names.add(parameter.name())));
        return names;
    }

    /** The parameters that have an explanation; {@code <btl>} stands for any BTL's name. */
    public static List<Explanation> explained() {
        return Explanation.parse("parameters", Bundled.text(ParameterFacts.class, "parameters.md"));
    }

    /** As the tables of that release's series have it. */
    public Optional<InRelease> in(Release release) {
        return history.stream()
                .filter(known -> known.release().name().equals(release.tablesName()))
                .findFirst();
    }

    /** The newest release that has it; one that is not out yet only if no other does. */
    public InRelease newest() {
        return history.stream()
                .reduce((earlier, later) -> later.release().isReleased() ? later : earlier)
                .orElseThrow();
    }

    private static Optional<InRelease> inRelease(String name, Release release) {
        return release.parameters()
                .find(name)
                .map(parameter -> new InRelease(
                        release, parameter, defaultOf(parameter, release), synonyms(name, parameter, release)));
    }

    private static @Nullable String defaultOf(Parameter parameter, Release release) {
        if (parameter.name().equals(ReceiveQueues.PARAMETER)) {
            return ReceiveQueues.defaultOf(new Configuration(release, List.of()));
        }
        return parameter.hasKnownDefault() ? parameter.defaultText() : null;
    }

    private static List<String> synonyms(String name, Parameter real, Release release) {
        Stream<String> others = release.parameters().all().stream()
                .filter(other -> other.type() == Parameter.Type.SYNONYM
                        && other.defaultText().equals(real.name()))
                .map(Parameter::name);
        return Stream.concat(Stream.of(release.parameters().realName(name)), others)
                .filter(other -> !other.equals(name))
                .toList();
    }

    private static Optional<Explanation> explanationOf(List<InRelease> history) {
        Set<String> keys = new HashSet<>();
        for (InRelease known : history) {
            // A parameter for one interface or port is explained with that for the whole BTL.
            String whole = known.parameter().name().replaceFirst("_<.*", "");
            keys.add(whole);
            keys.add(whole.replaceFirst("^btl_[a-z0-9]+_", "btl_<btl>_"));
            keys.addAll(known.synonyms());
        }
        return explained().stream().filter(text -> keys.contains(text.name())).findFirst();
    }
}
