package org.btlsim.reports.memory;

import static org.btlsim.simulator.memory.ViadevMemory.VBUF_BYTES;
import static org.btlsim.simulator.memory.ViadevVariable.VIADEV_MAX_RENDEZVOUS;
import static org.btlsim.simulator.memory.ViadevVariable.VIADEV_NUM_RDMA_BUFFERS;
import static org.btlsim.simulator.memory.ViadevVariable.VIADEV_RQ_DEPTH;
import static org.btlsim.simulator.memory.ViadevVariable.VIADEV_SQ_DEPTH;

import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.memory.JobSize;
import org.btlsim.simulator.memory.ViadevMemory;
import org.btlsim.simulator.memory.ViadevVariable;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;

/** The report of {@code memory viadev}. */
public final class ViadevReport {
    private final ViadevMemory memory;
    private final JobSize job;
    private final Size perNode;
    private final Growth growth;

    private ViadevReport(ViadevMemory memory) {
        this.memory = memory;
        this.job = memory.job();
        // Worked out now, so that an overflow is refused before anything is written.
        this.perNode = memory.perNode(memory.worstCase());
        this.growth = new Growth(job, memory::bytesPerNodeAt, memory.fit().orElse(null));
    }

    public static Report of(ViadevMemory memory) {
        ViadevReport report = new ViadevReport(memory);
        return Report.of(report::document, report::json).withData(report.growth::data);
    }

    private Document document() {
        Document.Builder page = Document.titled("VIADEV memory for " + job)
                .subtitle("from the Ammasso 1100 manual")
                .verdict("At worst a process pins " + memory.worstCase().toRoundedString() + ", and a node "
                        + perNode.toRoundedString() + ".");
        growth.sentence().ifPresent(page::verdict);
        return page.table(working())
                .table(variables())
                .paragraph("This is the design of MVAPICH 1 and its ports. Open MPI ignores VIADEV_ variables; for its"
                        + " buffers, see btlsim memory queues.")
                .chart(() -> growth.chart("VIADEV's worst case against job size"))
                .findings(memory.findings())
                .build();
    }

    private Table working() {
        long peers = job.peers();
        String rdma = Figures.product(2, memory.valueOf(VIADEV_NUM_RDMA_BUFFERS), VBUF_BYTES, peers);
        String receive = Figures.product(memory.valueOf(VIADEV_RQ_DEPTH), VBUF_BYTES, peers);
        String send = Figures.product(memory.valueOf(VIADEV_SQ_DEPTH), VBUF_BYTES, peers);
        return Figures.working()
                .caption("One process has " + Numbers.count(peers, "peer") + " on other nodes, and a buffer takes "
                        + Numbers.grouped(VBUF_BYTES) + " bytes.")
                .row(Figures.step("RDMA buffers", rdma, memory.rdmaBuffers()))
                .row(Figures.step("Receive queues", receive, memory.receiveQueue()))
                .row(Figures.step("Send queues", send, memory.sendQueue()))
                .row(Figures.step("Rendezvous cap", VIADEV_MAX_RENDEZVOUS.name(), memory.rendezvousCap()))
                .row(Figures.step("Per process", "the sum", memory.worstCase()))
                .row(Figures.step("Per node", "x " + Numbers.count(job.processesPerNode(), "process"), perNode))
                .build();
    }

    private Table variables() {
        Table.Builder rows = Table.builder().left("Variable").right("Value").left("Origin");
        for (ViadevVariable variable : ViadevVariable.values()) {
            String fallback = variable == VIADEV_MAX_RENDEZVOUS
                    ? "default"
                    : "default for " + Numbers.count(job.processes(), "process");
            rows.row(
                    variable.name(),
                    Long.toString(memory.valueOf(variable)),
                    memory.set().containsKey(variable) ? "set" : fallback);
        }
        return rows.build();
    }

    private void json(Json json) {
        growth.json(json);
        json.number("peers", job.peers())
                .object("variables", values -> {
                    for (ViadevVariable variable : ViadevVariable.values()) {
                        values.number(variable.name(), memory.valueOf(variable));
                    }
                })
                .object(
                        "bytes",
                        bytes -> bytes.bytes("rdma_buffers", memory.rdmaBuffers())
                                .bytes("receive_queue", memory.receiveQueue())
                                .bytes("send_queue", memory.sendQueue())
                                .bytes("rendezvous_cap", memory.rendezvousCap())
                                .bytes("worst_case", memory.worstCase()))
                .bytes("node_bytes", perNode)
                .findings(memory.findings());
    }
}
