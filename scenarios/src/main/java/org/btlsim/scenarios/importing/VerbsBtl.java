package org.btlsim.scenarios.importing;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Lane;

/** Picks the BTL that drives RDMA ports in a release, and the settings without which it leaves them idle. */
final class VerbsBtl {

    private static final String UCT = "uct";
    private static final String ALLOW_IB = "btl_openib_allow_ib";
    private static final String MEMORY_DOMAINS = "btl_uct_memory_domains";

    private VerbsBtl() {}

    /** openib where it serves; uct in a release without it, and for the generations that openib never learnt. */
    static Scenario assign(Scenario scenario) {
        Release release = scenario.openmpi();
        boolean openibServes = release == null
                ? rails(scenario, ImportNotes.VERBS).noneMatch(VerbsBtl::isPastOpenib)
                : release.btl(ImportNotes.VERBS).isPresent();
        if (openibServes) {
            return scenario;
        }
        return scenario.withGroups(scenario.groups().stream()
                .map(group -> group.withRails(group.rails().stream()
                        .map(rail -> rail.btl().equals(ImportNotes.VERBS)
                                ? rail.toBuilder().btl(UCT).build()
                                : rail)
                        .toList()))
                .toList());
    }

    /** The scenario with the settings that put its RDMA rails to use, which are reported. */
    static Scenario enable(Scenario scenario, ImportNotes notes) {
        Release release = scenario.release();
        Set<String> domains = new TreeSet<>(Names.NATURAL);
        rails(scenario, UCT).forEach(rail -> domains.add(Rail.deviceOf(rail.name())));
        if (!domains.isEmpty()) {
            String reason = scenario.openmpi() == null
                    ? "The openib BTL does not know NDR or faster ports"
                    : "Open MPI " + release + " has no openib BTL";
            return with(
                    scenario,
                    MEMORY_DOMAINS,
                    String.join(",", domains),
                    reason + ", so they are rails of the uct BTL",
                    notes);
        }
        boolean infiniBand = rails(scenario, ImportNotes.VERBS).anyMatch(rail -> rail.layer() == LinkLayer.INFINIBAND);
        if (infiniBand && release.parameters().find(ALLOW_IB).isPresent()) {
            return with(
                    scenario,
                    ALLOW_IB,
                    "true",
                    "In Open MPI " + release + " the openib BTL skips InfiniBand ports by default",
                    notes);
        }
        return scenario;
    }

    private static Scenario with(Scenario scenario, String parameter, String value, String reason, ImportNotes notes) {
        notes.add(Finding.note(
                        RuleId.RDMA_ENABLED,
                        reason + ". The scenario sets " + parameter + " and pml = ob1 to show how ob1 would use them."
                                + " Without these settings, UCX carries the job if it is installed.")
                .withParameter(parameter));
        return scenario.withSettings(List.of(
                new Setting("pml", "ob1", Layer.SCENARIO, scenario.place()),
                new Setting(parameter, value, Layer.SCENARIO, scenario.place())));
    }

    private static boolean isPastOpenib(Rail rail) {
        Lane lane = rail.reported() == null ? null : rail.reported().named().lane();
        return lane != null && lane.compareTo(Lane.NDR) >= 0;
    }

    private static Stream<Rail> rails(Scenario scenario, String btl) {
        return scenario.groups().stream()
                .flatMap(group -> group.rails().stream())
                .filter(rail -> rail.btl().equals(btl));
    }
}
