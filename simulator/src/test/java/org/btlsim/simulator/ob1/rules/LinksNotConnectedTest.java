package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.api.Test;

class LinksNotConnectedTest {

    @Test
    void theSecondInterfaceGetsHalfTheWeight() {
        TwoHosts hosts = TwoHosts.on("2.1").ethernet(1, 1).mca("btl_tcp_links=2", "pml_ob1_use_all_rdma=1");
        Finding finding = hosts.finding("links-not-connected");

        // Two thirds at 1 Gb/s make 1.5 Gb/s, of 2.
        assertThat(finding.message()).contains("lose 25%");
        assertThat(hosts.fixedAs(finding).seriousRules()).isEmpty();
    }

    @Test
    void isANoteOnOneInterfaceAndNothingFrom31() {
        assertThat(TwoHosts.on("1.6")
                        .ethernet(1)
                        .mca("btl_tcp_links=2")
                        .finding("links-not-connected")
                        .isSerious())
                .isFalse();
        assertThat(TwoHosts.on("3.1").ethernet(1).mca("btl_tcp_links=2").findings("links-not-connected"))
                .isEmpty();
    }
}
