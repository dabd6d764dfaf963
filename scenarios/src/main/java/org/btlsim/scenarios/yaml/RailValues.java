package org.btlsim.scenarios.yaml;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Reads the BTLs and links of rails, each distinct text once. */
final class RailValues {
    static final int MOST_RAILS = 64;

    private final @Nullable Release release;
    private final Map<String, String> btls = new HashMap<>();
    private final Map<String, Link> links = new HashMap<>();

    /** Without a release, a BTL of any release will do. */
    RailValues(@Nullable Release release) {
        this.release = release;
    }

    static void requireRoom(List<Rail> rails, Place next) {
        if (rails.size() == MOST_RAILS) {
            throw new BadInputException(
                    next,
                    "a host is past the limit of " + MOST_RAILS + " rails",
                    "leave out those that MPI never uses");
        }
    }

    /** Null for {@code unknown}. */
    @Nullable
    Link link(Field field) {
        return isUnknown(field.text()) ? null : field.as(text -> links.computeIfAbsent(text, Link::parse));
    }

    static boolean isUnknown(String link) {
        return link.equalsIgnoreCase("unknown");
    }

    /** The name in lower case. */
    String btl(String text) {
        return btls.computeIfAbsent(text, typed -> requireNetworkBtl(typed.toLowerCase(Locale.ROOT)));
    }

    private String requireNetworkBtl(String name) {
        Optional<Btl> inRelease = release == null ? Optional.empty() : release.btl(name);
        Btl btl = inRelease.isPresent() ? inRelease.get() : inAnyRelease(name);
        if (btl.reach() != Btl.Reach.NETWORK) {
            throw new BadInputException(
                    "the " + name + " BTL works within one host and is not a rail",
                    "leave it out; --from and --to with the same host show it");
        }
        if (release != null && inRelease.isEmpty()) {
            List<String> having = Release.all().stream()
                    .filter(other -> other.btl(name).isPresent())
                    .map(Release::name)
                    .toList();
            throw new BadInputException(
                    "Open MPI " + release + " has no " + name + " BTL",
                    "use one of " + String.join(", ", networkBtls(List.of(release))) + ", or a release that has it: "
                            + String.join(", ", having));
        }
        return name;
    }

    private static Btl inAnyRelease(String name) {
        List<Release> releases = Release.all();
        for (int i = releases.size() - 1; i >= 0; i--) {
            Optional<Btl> btl = releases.get(i).btl(name);
            if (btl.isPresent()) {
                return btl.get();
            }
        }
        throw new BadInputException(
                "no release of Open MPI has a BTL called " + Spelling.quote(name),
                name.equals("ucx")
                        ? "UCX is a PML: leave btl out and give the port its layer, or write btl: uct for its BTL"
                        : Spelling.didYouMean(name, networkBtls(releases)));
    }

    private static Set<String> networkBtls(List<Release> releases) {
        return releases.stream()
                .flatMap(release -> release.btls().stream())
                .filter(btl -> btl.reach() == Btl.Reach.NETWORK)
                .map(Btl::name)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
