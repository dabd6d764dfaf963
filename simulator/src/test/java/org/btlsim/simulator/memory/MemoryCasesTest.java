package org.btlsim.simulator.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Published figures, and others derived from the published formulas; each row of the tables says which. */
class MemoryCasesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "recommended-mtt.tsv", delimiter = '\t', numLinesToSkip = 1)
    void recommendsLogNumMtt(long ram, long page, int logMttsPerSeg, int logNumMtt) {
        assertThat(table(ram, page, logMttsPerSeg).recommendedLogNumMtt()).isEqualTo(logNumMtt);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "kernel-limits.tsv", delimiter = '\t', numLinesToSkip = 1)
    void findsTheKernelsOwnLimit(long ram, long page, int logMttsPerSeg, long bytes) {
        assertThat(table(ram, page, logMttsPerSeg).kernelLimit().bytes()).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "configured-limits.tsv", delimiter = '\t', numLinesToSkip = 1)
    void findsTheConfiguredLimit(long page, int logMttsPerSeg, int logNumMtt, long bytes) {
        assertThat(table(64L << 30, page, logMttsPerSeg).limitAt(logNumMtt).bytes())
                .isEqualTo(bytes);
    }

    /** A row without depths takes the defaults. */
    @ParameterizedTest
    @CsvFileSource(resources = "viadev.tsv", delimiter = '\t', numLinesToSkip = 1)
    void addsUpViadevsBuffers(ArgumentsAccessor row) {
        Map<ViadevVariable, Long> set = new EnumMap<>(ViadevVariable.class);
        if (row.get(2) != null) {
            set.put(ViadevVariable.VIADEV_NUM_RDMA_BUFFERS, row.getLong(2));
            set.put(ViadevVariable.VIADEV_RQ_DEPTH, row.getLong(3));
            set.put(ViadevVariable.VIADEV_SQ_DEPTH, row.getLong(4));
        }
        JobSize job = new JobSize(row.getInteger(0), row.getInteger(1));
        ViadevMemory memory = new ViadevMemory(job, set, null);

        assertThat(job.peers()).isEqualTo(row.getLong(5));
        assertThat(List.of(
                        memory.rdmaBuffers(),
                        memory.receiveQueue(),
                        memory.sendQueue(),
                        memory.rendezvousCap(),
                        memory.worstCase()))
                .extracting(Size::bytes)
                .containsExactly(row.getLong(6), row.getLong(7), row.getLong(8), row.getLong(9), row.getLong(10));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "queues.tsv", delimiter = '\t', numLinesToSkip = 1)
    void addsUpReceiveQueues(String spec, long peers, long full, long initial, long credits) {
        ReceiveQueues queues = ReceiveQueues.of(Settings.of("4.1", "receive_queues=" + spec));
        QueueMemory memory = new QueueMemory(queues, peers, 1, 1, null);

        assertThat(List.of(memory.full(), memory.initial(), memory.credits()))
                .extracting(Size::bytes)
                .containsExactly(full, initial, credits);
    }

    private static TranslationTable table(long ram, long page, int logMttsPerSeg) {
        return new TranslationTable(Size.ofBytes(ram), Size.ofBytes(page), logMttsPerSeg);
    }
}
