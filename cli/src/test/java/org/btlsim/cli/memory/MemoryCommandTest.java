package org.btlsim.cli.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryCommandTest {
    private static Run memory(String words) {
        return Run.of((Object[]) ("memory " + words).strip().split(" ", 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                          | add mtt, viadev or queues
            mtt                                         | RAM is not given
            mtt --ram 0                                 | outside the limits
            mtt --ram 64                                | a bare number counts bytes
            mtt --ram -1g                               | is negative
            mtt --ram 2PiB                              | outside the limits
            mtt --ram 64gb                              | bits or bytes
            mtt --ram 64g --page-size 0                 | page size of 0 B
            mtt --ram 64g --page-size 4000              | power of two
            mtt --ram 64g --log-mtts-per-seg 8          | from 0 to 7
            mtt --ram 64g --log-num-mtt 16777216        | log_num_mtt cannot be
            mtt --ram 64g --page-size 1g --log-num-mtt 40 | past the limit of 8 EiB
            mtt --ram 64g --driver mlx6                 | not a known driver
            viadev --nodes 0                            | number of nodes
            viadev --nodes 2 --procs-per-node 0         | processes per node
            viadev --nodes 2 --set VIADEV_RQ_DEPHT=1    | did you mean VIADEV_RQ_DEPTH?
            viadev --nodes 2 --set VIADEV_RQ_DEPTH      | gives no value
            viadev --nodes 2 --set VIADEV_RQ_DEPTH=-1   | whole number of buffers
            viadev --nodes 9 --set VIADEV_RQ_DEPTH=999999999999999999 | past the limit of 8 EiB
            queues --spec p,128,256                     | --spec: the queue "p,128,256"
            queues --peers -1                           | number of peers
            queues --peers 1 --nodes 2                  | use one of them
            queues --rails 0                            | number of rails
            queues --openmpi 5.0                        | has no openib BTL
            queues --spec P,2000000000,1000000000 --peers 99 | past the limit of 8 EiB
            """)
    void refusesBadInputWithOneMessageAndNoOutput(String words, String cause) {
        Run run = memory(words);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mtt --ram 64g                     | options mlx4_core log_num_mtt=22 log_mtts_per_seg=3
            mtt --ram 64g --driver mlx4-ofed1 | tuning is needed
            mtt --ram 64g --driver mlx4       | tuning is impossible
            mtt --ram 64g --driver mlx5       | tuning is useless
            mtt --ram 12TiB                   | 2^28 x 2^3 x 4096, its cap
            mtt --ram 8g                      | 2^20 x 2^3 x 4096, its floor
            viadev --nodes 16                 | 2 x 256 x 8,360 x 15 64,204,800
            queues --openmpi 1.10 --peers 15  | P,128,256,192,128 15 x 256 x 128 491,520
            queues --spec X,65536,256         | Open MPI 4.1.8 refuses these queues
            queues --ram 1g                   | fits at any job size
            """)
    void saysThePlainAnswerAndShowsItsWorking(String words, String expected) {
        assertThat(memory(words).out().replaceAll("\\s+", " ")).contains(expected);
    }

    /** The figures are rows of the simulator's {@code MemoryCasesTest}. */
    @Test
    void givesItsFiguresAsJson() {
        assertThat(memory("mtt --ram 64GiB --log-mtts-per-seg 1 --log-num-mtt 24 --format json")
                        .json())
                .containsEntry("recommended_log_num_mtt", 24)
                .containsEntry("configured_limit_bytes", 128L << 30);
        assertThat(memory("viadev --nodes 16 --procs-per-node 1 --format json").json())
                .extractingByKey("bytes", MAP)
                .containsEntry("rdma_buffers", 64_204_800)
                .containsEntry("worst_case", 336_118_400);
        assertThat(memory("queues --openmpi 1.6 --peers 4095 --format json").json())
                .containsEntry("bytes", 215_973_888)
                .containsEntry("initial_bytes", 154_632_192);
    }

    @Test
    void namesTheFirstJobThatDoesNotFit() {
        // A peer takes (256 + 4) x 64 KiB = 16.25 MiB, so 1 GiB holds 63 peers: 64 nodes.
        assertThat(memory("queues --spec P,65536,256 --ram 1g --format json").json())
                .containsEntry("stops_fitting_at_nodes", 65);
        assertThat(memory("queues --spec P,65536,256 --ram 1g --format csv")
                        .out()
                        .lines())
                .contains("64,64,1073479680,1073479680,true", "65,65,1090519040,1090519040,false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mtt --ram 64g --log-num-mtt 20 | Configured: 20
            viadev --nodes 16 --ram 1g     | stops fitting at 333 nodes
            queues --openmpi 1.6           | Receive queues against job size
            """)
    void chartsItsResult(String words, String label) {
        assertThat(memory(words + " --format html").out()).contains("<svg").contains(label);
    }
}
