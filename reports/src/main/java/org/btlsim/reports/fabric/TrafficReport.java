package org.btlsim.reports.fabric;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.fabric.traffic.Flows;
import org.btlsim.simulator.fabric.traffic.LinkLoad;
import org.btlsim.simulator.fabric.traffic.RailLoad;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.jspecify.annotations.Nullable;

/** Traffic over a fabric in all of its forms. */
public final class TrafficReport {
    private TrafficReport() {}

    public static Report of(Traffic traffic) {
        return Report.of(() -> TrafficDocument.of(traffic), json -> write(json, traffic))
                .withData(() -> data(traffic))
                .withAppendix(page -> FabricBasis.addTo(page, traffic));
    }

    private static void write(Json json, Traffic traffic) {
        json.text("openmpi", traffic.scenario().release().toString())
                .texts("failed", traffic.failed())
                .findings(traffic.findings());
        writeTotals(json, traffic);
        writeFlows(json, traffic);
    }

    static void writeTotals(Json json, Traffic traffic) {
        json.text("traffic", traffic.flows().origin().description())
                .flag("ideal", traffic.ideal())
                .seconds("seconds", traffic.end())
                .seconds("long_run_seconds", traffic.longRun())
                .array("busiest_links", traffic.busiestLinks(), TrafficReport::link)
                .array("rails", traffic.rails(), TrafficReport::rail);
    }

    static void writeFlows(Json json, Traffic traffic) {
        json.rows("flows", traffic.flows().size(), (item, flow) -> flow(item, flow, traffic));
    }

    /** What is 1 is left out, as there may be a million flows. */
    private static void flow(Json json, int flow, Traffic traffic) {
        Flows flows = traffic.flows();
        json.text("from", flows.hosts().name(flows.from(flow)))
                .text("to", flows.hosts().name(flows.to(flow)))
                .number("bytes", flows.bytes(flow))
                .number("seconds", traffic.times().seconds(flow));
        if (flows.count(flow) > 1) {
            json.number("count", flows.count(flow));
        }
        if (flows.rankPairs(flow) > 1) {
            json.number("rank_pairs", flows.rankPairs(flow));
        }
    }

    private static void link(Json json, LinkLoad link) {
        json.text("name", link.name())
                .mbps("link_mbps", link.rate())
                .bytes("bytes", link.bytes())
                .number("stripes", link.stripes())
                .seconds("busy_seconds", link.busy());
    }

    private static void rail(Json json, RailLoad rail) {
        json.text("name", rail.rail()).bytes("bytes", rail.bytes()).number("share", rail.share());
    }

    private static DataTable data(Traffic traffic) {
        Flows flows = traffic.flows();
        List<String> columns = List.of("from", "to", "bytes", "seconds", "count", "rank_pairs");
        // Programs that read a table of single messages count on its four columns.
        boolean areSingle =
                IntStream.range(0, flows.size()).allMatch(flow -> flows.count(flow) == 1 && flows.rankPairs(flow) == 1);
        int width = areSingle ? columns.indexOf("count") : columns.size();
        return new DataTable(columns.subList(0, width), rows -> {
            for (int flow = 0; flow < flows.size(); flow++) {
                @Nullable
                Object[] cells = {
                    flows.hosts().name(flows.from(flow)),
                    flows.hosts().name(flows.to(flow)),
                    flows.bytes(flow),
                    traffic.times().seconds(flow),
                    flows.count(flow),
                    flows.rankPairs(flow)
                };
                rows.add(Arrays.copyOf(cells, width));
            }
        });
    }
}
