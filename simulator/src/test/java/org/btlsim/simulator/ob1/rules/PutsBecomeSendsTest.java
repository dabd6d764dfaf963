package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.striping.Protocol;
import org.junit.jupiter.api.Test;

class PutsBecomeSendsTest {

    private final TwoHosts hosts = TwoHosts.on("3.1")
            .rail("a:1 openib EDR")
            .rail("b:1 openib QDR")
            .mca("btl_openib_flags=send,put", "btl_openib_put_limit=262144");

    @Test
    void shorterPiecesArePutAgain() {
        assertThat(hosts.send(1 << 20).get(0).protocol()).isEqualTo(Protocol.PIPELINE);
        assertThat(hosts.fixedAs(hosts.finding("puts-become-sends"))
                        .send(1 << 20)
                        .get(0)
                        .protocol())
                .isEqualTo(Protocol.PUT);
    }

    @Test
    void aBillionPiecesCostNoMoreThanAFew() {
        long size = 1L << 50;

        assertThat(hosts.bytes(size).stream().mapToLong(Long::longValue).sum()).isEqualTo(size);
    }

    @Test
    void promisesNoSplitWhereTheSendRailsTakeTurns() {
        TwoHosts hosts = TwoHosts.on("3.1")
                .rail("mlx5_0:1 openib EDR")
                .rail("mlx5_1:1 openib FDR")
                .mca("btl_openib_flags=send,put", "btl_openib_put_limit=200000");

        assertThat(hosts.finding("puts-become-sends").message()).doesNotContain("not promised");
        hosts.mca("pml_ob1_max_send_per_range=1");
        assertThat(hosts.finding("puts-become-sends").message()).contains("not promised");
    }
}
