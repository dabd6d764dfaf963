package org.btlsim.reports.fabric;

import java.util.List;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.fabric.Review;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.Roster;

/** The review of a fabric in all of its forms. */
public final class ReviewReport {
    private ReviewReport() {}

    public static Report of(Review review) {
        return Report.of(() -> ReviewDocument.of(review), json -> ReviewJson.write(json, review, review.findings()))
                .withData(() -> pairs(review.survey()))
                .withAppendix(page -> FabricBasis.addTo(page, review))
                .withChart(() -> review.survey().pairs().isEmpty()
                        ? TopologyDiagram.of(review.survey())
                        : PairsSection.heatMap(review.survey()));
    }

    /** With the topology as the chart that PNG and SVG hold. */
    public static Report withTopology(Review review) {
        return of(review).withChart(() -> TopologyDiagram.of(review.survey()));
    }

    private static DataTable pairs(Survey survey) {
        List<String> columns = List.of(
                "from_class",
                "from_hosts",
                "to_class",
                "to_hosts",
                "btls",
                "rails",
                "throughput_mbps",
                "pairs",
                "cut_off_pairs");
        return new DataTable(columns, rows -> {
            List<String> names = survey.fabric().classes().stream()
                    .map(hosts -> Roster.inBrief(hosts.names()))
                    .toList();
            for (ClassPair pair : survey.pairs()) {
                rows.add(
                        pair.sender().label(),
                        names.get(pair.sender().index()),
                        pair.receiver().label(),
                        names.get(pair.receiver().index()),
                        String.join(" ", pair.btls()),
                        PairsSection.rails(pair),
                        pair.throughput(),
                        pair.hostPairs(),
                        pair.cutOffPairs());
            }
        });
    }
}
