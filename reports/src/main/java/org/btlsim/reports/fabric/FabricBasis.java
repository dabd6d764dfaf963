package org.btlsim.reports.fabric;

import java.util.List;
import org.btlsim.reports.basis.Basis;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Labels;
import org.btlsim.simulator.fabric.Design;
import org.btlsim.simulator.fabric.DesignComparison;
import org.btlsim.simulator.fabric.Review;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.text.Numbers;

/** What the figures of a fabric's reports rest on. */
final class FabricBasis {
    private static final String HEADING = "Inputs and settings";

    private static final List<String> OF_ANY_FABRIC = List.of(
            "All ranks of a host choose among its rails alike. Ranks that are bound near different adapters may spread better.",
            "Connections spread evenly over the members of a bond.",
            "Switches never block and add no latency, and hosts do not forward.");

    private static final List<String> OF_A_REVIEW = List.of(
            "Throughput between classes is that of 64 MiB messages. A maximum flow assumes perfect routing.",
            "A job starts after a failure; none survives one.");

    private static final List<String> OF_TRAFFIC = List.of(
            "All flows start at once and share each link max-min fairly. There are no queues, drops or congestion control, and the model has not been compared with a congested fabric.",
            "A single message is split as a job's first. A stream is split as in the long run, and pays its latency once.",
            "Routes are static and go by the destination's port. On two tiers they load the cables about as OpenSM's tables do. On three they are close to its ftree engine, but minhop and updn did 2 times worse on permutations and 3.6 times worse on an all-to-all. Adaptive routing does better.");

    private FabricBasis() {}

    static void addTo(Document.Builder page, Review review) {
        of(review).addTo(page, HEADING);
        Basis.addAssumptions(page, List.of(OF_ANY_FABRIC, OF_A_REVIEW));
    }

    static void addTo(Document.Builder page, Traffic traffic) {
        Basis.of(traffic.scenario(), traffic.ucx())
                .with("Failed", traffic.failed())
                .with("Traffic", List.of(describe(traffic)))
                .addTo(page, HEADING);
        Basis.addAssumptions(page, List.of(OF_ANY_FABRIC, OF_TRAFFIC));
    }

    static void addTo(Document.Builder page, DesignComparison comparison, Labels labels) {
        of(comparison.first()).addTo(page, HEADING + " of " + labels.first());
        of(comparison.second()).addTo(page, HEADING + " of " + labels.second());
        Basis.addAssumptions(page, List.of(OF_ANY_FABRIC, OF_A_REVIEW, OF_TRAFFIC));
    }

    private static Basis of(Review review) {
        return Basis.of(review.asWritten(), review.survey().ucx()).with("Failed", review.failed());
    }

    private static Basis of(Design design) {
        Basis basis = of(design.review());
        design.traffic().forEach(traffic -> basis.with("Traffic", List.of(describe(traffic))));
        return basis;
    }

    private static String describe(Traffic traffic) {
        return traffic.flows().origin().description() + ": "
                + Numbers.count(traffic.flows().size(), "flow")
                + (traffic.ideal() ? ", without headers, latency or protocol costs" : "");
    }
}
