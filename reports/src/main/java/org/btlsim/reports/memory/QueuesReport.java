package org.btlsim.reports.memory;

import java.util.List;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.memory.QueueMemory;
import org.btlsim.simulator.memory.ReceiveQueue;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;

/** The report of {@code memory queues}. */
public final class QueuesReport {
    private final QueueMemory memory;
    private final Size perNode;
    private final Growth growth;
    private final List<Finding> findings;

    QueuesReport(QueueMemory memory) {
        this.memory = memory;
        // Worked out now, so that an overflow is refused before anything is written.
        this.perNode = memory.perNode();
        this.growth =
                new Growth(memory.job(), memory::bytesPerNodeAt, memory.fit().orElse(null));
        this.findings = memory.findings();
    }

    public static Report of(QueueMemory memory) {
        QueuesReport report = new QueuesReport(memory);
        return Report.of(report::document, report::json).withData(report.growth::data);
    }

    private Release release() {
        return memory.queues().settings().release();
    }

    private Document document() {
        ReceiveQueues queues = memory.queues();
        Document.Builder page =
                Document.titled("openib receive queues").subtitle("Open MPI " + release(), "from source");
        if (findings.stream().anyMatch(finding -> finding.severity() == Severity.ERROR)) {
            page.verdict("Open MPI " + release() + " refuses these queues. The figures are what they would take.");
        }
        page.verdict(summary());
        growth.sentence().ifPresent(page::verdict);
        return page.paragraph(
                        queues.isDefault()
                                ? "This release's default, unless its device table has another for the adapter:"
                                : "As set:")
                .code(queues.text())
                .table(working())
                .paragraph(atStart() + "Not counted: buffer headers, send buffers, queue-pair state and eager RDMA.")
                .chart(() -> growth.chart("Receive queues against job size"))
                .findings(findings)
                .build();
    }

    private String atStart() {
        return memory.initial().equals(memory.full())
                ? ""
                : "Before the shared queues grow, one rail takes "
                        + memory.initial().toRoundedString() + ". ";
    }

    private String summary() {
        return "With " + Numbers.count(memory.peers(), "peer") + ", receive queues pin up to "
                + memory.perRail().toRoundedString() + " per rail, "
                + memory.perProcess().toRoundedString()
                + " per process (" + Numbers.count(memory.rails(), "rail") + ") and " + perNode.toRoundedString()
                + " per node (" + Numbers.count(memory.processesPerNode(), "process") + ").";
    }

    /** For a scenario's budget. */
    String inBrief() {
        return summary() + growth.sentence().map(sentence -> " " + sentence).orElse("");
    }

    private Table working() {
        Table.Builder steps = Figures.working()
                .caption("Each queue takes copies x buffers x size; a P queue has a copy for each peer.");
        for (ReceiveQueue queue : memory.queues().queues()) {
            steps.row(Figures.step(
                    queue.text(),
                    Figures.product(memory.copiesOf(queue), queue.count(), queue.size()),
                    memory.fullSizeOf(queue)));
        }
        String perRail = "the sum";
        if (memory.credits().bytes() > 0) {
            long size = memory.queues().creditSize();
            steps.row(Figures.step("Queues", perRail, memory.full()))
                    .row(Figures.step(
                            "Credit buffers",
                            Figures.product(memory.credits().bytes() / size, size),
                            memory.credits()));
            perRail = "queues + credits";
        }
        return steps.row(Figures.step("Per rail", perRail, memory.perRail()))
                .row(Figures.step("Per process", "x " + Numbers.count(memory.rails(), "rail"), memory.perProcess()))
                .row(Figures.step("Per node", "x " + Numbers.count(memory.processesPerNode(), "process"), perNode))
                .build();
    }

    private void json(Json json) {
        figures(json.text("openmpi", release().name())).findings(findings);
    }

    /** The fields that a scenario's budget has too. */
    Json figures(Json json) {
        growth.json(json);
        return json.text("spec", memory.queues().text())
                .number("peers", memory.peers())
                .number("rails", memory.rails())
                .bytes("bytes", memory.full())
                .bytes("initial_bytes", memory.initial())
                .bytes("credit_bytes", memory.credits())
                .bytes("process_bytes", memory.perProcess())
                .bytes("node_bytes", perNode);
    }
}
