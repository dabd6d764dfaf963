package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.btlsim.simulator.release.Mtl;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Listing;
import org.jspecify.annotations.Nullable;

/**
 * The one NIC that a rank gets under cm ({@code common_ofi.c}).
 *
 * @param rail that of a socket's first rank; null if a library chooses that btlsim has not read
 */
record CmNic(@Nullable Rail rail, String sentence) {
    static CmNic of(Scenario scenario, Host host) {
        Mtl mtl = new PmlBids(scenario, host).mtl().orElse(Mtl.OFI);
        List<Rail> nics = candidates(host);
        if (mtl != Mtl.OFI || !scenario.release().has(Mtl.OFI) || nics.isEmpty()) {
            return new CmNic(null, "Open MPI stripes nothing under cm; the MTL's own library picks the rails.");
        }
        if (!scenario.release().has(StripingTrait.OFI_PICKS_NEAR_NIC)) {
            return new CmNic(
                    nics.get(0),
                    "Nothing is striped under cm: every rank gets the first NIC, "
                            + nics.get(0).name() + ".");
        }
        int least = nics.stream().mapToInt(Rail::numaDistance).min().orElseThrow();
        List<Rail> nearest =
                nics.stream().filter(nic -> nic.numaDistance() == least).toList();
        String names = Listing.and(nearest.stream().map(Rail::name).toList());
        return new CmNic(
                nearest.get(0),
                "Nothing is striped under cm: a rank gets one of the NICs nearest to it. "
                        + (nearest.size() == 1
                                ? "Here that is " + names + "."
                                : "A socket's ranks take " + names + " in turn."));
    }

    /** Those of one provider. libfabric's providers for plain interfaces are excluded. */
    private static List<Rail> candidates(Host host) {
        return Stream.<Predicate<Rail>>of(PmlBids::isForCm, Rail::isRdma)
                .map(kind -> host.rails().stream().filter(kind).toList())
                .filter(nics -> !nics.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
