package org.btlsim.simulator.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViadevMemoryTest {
    @ParameterizedTest
    @CsvSource({
        "4,1024,240",
        "5,512,240",
        "8,512,240",
        "9,256,240",
        "16,256,240",
        "17,128,240",
        "64,128,240",
        "65,128,120",
        "128,128,120",
        "129,64,120",
        "256,64,120",
        "257,32,120",
        "512,32,120",
        "513,24,120"
    })
    void stepsItsDefaultsDownWithTheJob(int processes, long rdmaBuffers, long receiveDepth) {
        ViadevMemory memory = new ViadevMemory(new JobSize(processes, 1), Map.of(), null);
        assertThat(memory.valueOf(ViadevVariable.VIADEV_NUM_RDMA_BUFFERS)).isEqualTo(rdmaBuffers);
        assertThat(memory.valueOf(ViadevVariable.VIADEV_RQ_DEPTH)).isEqualTo(receiveDepth);
    }

    @Test
    void findsThatALargerJobMayFitAgain() {
        // One byte short of what 16 nodes need. From 17 on a peer takes 752 x 8360 bytes, and 126,403,199 hold 20.
        Size ram = Size.ofBytes(336_118_400 - 1);
        ViadevMemory memory = new ViadevMemory(new JobSize(16, 1), Map.of(), ram);
        assertThat(memory.fit()).contains(new FittingJobs(ram, 16, 21));
        assertThat(memory.findings()).extracting(Finding::rule).containsExactly("buffers-exceed-ram");
    }

    @Test
    void findsTheLimitAmongLargeJobs() {
        // (64 GiB - 200 MiB) / (296 x 8360) = 27685.7 peers.
        assertThat(new ViadevMemory(new JobSize(2, 1), Map.of(), Size.ofGiB(64)).fit())
                .contains(new FittingJobs(Size.ofGiB(64), 27_687, 27_686));
    }
}
