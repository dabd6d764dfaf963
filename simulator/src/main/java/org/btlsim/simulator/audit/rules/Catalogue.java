package org.btlsim.simulator.audit.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;

/** The names and components that exist: those of the release, corrected by what {@code ompi_info} lists. */
public final class Catalogue {
    private final Setup setup;
    private final Release release;

    public Catalogue(Setup setup) {
        this.setup = setup;
        this.release = setup.release();
    }

    /** Whether Open MPI is known to ignore the name. Other frameworks are not in the tables, so theirs pass. */
    public boolean lacks(String name) {
        if (!McaNames.isPointToPoint(name) || release.parameters().find(name).isPresent()) {
            return false;
        }
        boolean isOfOtherPml = McaNames.component("pml", name)
                .filter(component ->
                        !component.equals("ob1") && shipped(release, "pml").contains(component))
                .isPresent();
        return !isOfOtherPml && !setup.has(new Fact.Registered(name));
    }

    /** The components of btl or pml that can be asked for. */
    List<String> components(String framework) {
        // Every build has these two, so a list without them was cut down.
        if (!setup.has(new Fact.Built(framework, framework.equals("btl") ? "self" : "ob1"))) {
            return shipped(release, framework);
        }
        List<String> built = new ArrayList<>();
        setup.facts(Fact.Built.class)
                .filter(fact -> fact.framework().equals(framework))
                .forEach(fact -> built.add(fact.component()));
        // From 3.0 to 4.1 sm is built, but only to say that it is gone.
        return built.stream()
                .filter(name -> !name.equals("sm") || release.btl(name).isPresent())
                .flatMap(name -> release.namesOf(name).stream())
                .distinct()
                .toList();
    }

    static List<String> shipped(Release release, String framework) {
        if (framework.equals("pml")) {
            return Pml.of(release).stream().map(Pml::component).toList();
        }
        return Stream.concat(
                        release.btls().stream().map(Btl::name),
                        release.btls().stream().flatMap(btl -> release.namesOf(btl.name()).stream()))
                .distinct()
                .toList();
    }

    /** A sentence on the releases that have something; empty if none has. */
    static String whereItExists(Predicate<Release> has) {
        List<String> names = Release.all().stream()
                .filter(release -> !release.name().startsWith("r") && has.test(release))
                .map(release -> release.name().substring(0, release.name().lastIndexOf('.')))
                .toList();
        return names.isEmpty() ? "" : " It exists in " + String.join(", ", names) + ".";
    }
}
