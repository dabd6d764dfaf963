package org.btlsim.reports.memory;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Unit;
import org.btlsim.reports.document.XyChart;
import org.btlsim.simulator.memory.FittingJobs;
import org.btlsim.simulator.memory.JobSize;
import org.btlsim.simulator.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * A node's memory against the job's size, in words, as a chart and as data.
 *
 * @param bytesPerNode for a number of nodes
 * @param fit null if the RAM is unknown
 */
record Growth(
        JobSize job,
        IntToDoubleFunction bytesPerNode,
        @Nullable FittingJobs fit) {
    private static final int LEAST_NODES_SHOWN = 1024;

    /** Where the job stops fitting; empty if the RAM is unknown. */
    Optional<String> sentence() {
        if (fit == null) {
            return Optional.empty();
        }
        String ram = "In " + fit.ram().toRoundedString() + " of RAM, with nothing left for the program, it ";
        Integer misfit = fit.firstMisfit();
        if (misfit == null) {
            return Optional.of(ram + "fits at any job size up to " + Numbers.count(JobSize.MOST_NODES, "node") + ".");
        }
        if (fit.lastFit() == 0) {
            return Optional.of(ram + "fits at no job size.");
        }
        String again = fit.lastFit() > misfit
                ? " Smaller defaults let some larger jobs fit, up to " + Numbers.count(fit.lastFit(), "node") + "."
                : "";
        return Optional.of(ram + "stops fitting at " + job.withNodes(misfit) + "." + again);
    }

    Chart chart(String title) {
        XyChart.Builder chart = XyChart.builder(
                        title,
                        Axis.log("Nodes, each with " + Numbers.count(job.processesPerNode(), "process"), Unit.COUNT),
                        Axis.log("Pinned on each node", Unit.BYTES))
                .add(Series.line("Every peer connected", Colour.of(0), pointsAt(nodeCounts())))
                .add(Series.points("This job", Colour.of(1), pointsAt(List.of(job.nodes()))));
        if (fit != null) {
            chart.limit((double) fit.ram().bytes(), "RAM " + fit.ram().toRoundedString());
            Integer misfit = fit.firstMisfit();
            if (misfit != null) {
                chart.marker(misfit, "stops fitting at " + Numbers.count(misfit, "node"));
            }
        }
        return chart.build();
    }

    DataTable data() {
        return new DataTable(List.of("nodes", "processes", "bytes_per_process", "bytes_per_node", "fits"), rows -> {
            for (int nodes : nodeCounts()) {
                long bytes = Math.round(bytesPerNode.applyAsDouble(nodes));
                rows.add(
                        nodes,
                        job.withNodes(nodes).processes(),
                        bytes / job.processesPerNode(),
                        bytes,
                        fit == null ? null : bytes <= fit.ram().bytes());
            }
        });
    }

    void json(Json json) {
        json.number("nodes", job.nodes())
                .number("procs_per_node", job.processesPerNode())
                .bytes("ram_bytes", fit == null ? null : fit.ram())
                .number("stops_fitting_at_nodes", fit == null ? null : fit.firstMisfit());
    }

    private List<Series.Point> pointsAt(Collection<Integer> nodeCounts) {
        return Series.pointsOf(nodeCounts, nodes -> nodes, bytesPerNode::applyAsDouble);
    }

    /** Sizes about a fifth apart, both sides of each step down, and those that the report names. */
    private Set<Integer> nodeCounts() {
        int misfit = fit == null ? 1 : Objects.requireNonNullElse(fit.firstMisfit(), 1);
        int most = Math.min(JobSize.MOST_NODES, Math.max(LEAST_NODES_SHOWN, 2 * Math.max(job.nodes(), misfit)));
        Set<Integer> counts = new TreeSet<>(List.of(job.nodes(), misfit, most));
        for (int quarter = 0; Math.pow(2, quarter / 4.0) < most; quarter++) {
            counts.add((int) Math.round(Math.pow(2, quarter / 4.0)));
        }
        for (int nodes = 1; nodes < LEAST_NODES_SHOWN; nodes++) {
            if (bytesPerNode.applyAsDouble(nodes + 1) < bytesPerNode.applyAsDouble(nodes)) {
                counts.addAll(List.of(nodes, nodes + 1));
            }
        }
        // A size past what a double holds exactly is left out, never rounded.
        counts.removeIf(nodes -> bytesPerNode.applyAsDouble(nodes) > 0x1p53);
        return counts;
    }
}
