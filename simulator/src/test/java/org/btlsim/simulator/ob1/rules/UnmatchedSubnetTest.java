package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.scenario.Address;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnmatchedSubnetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            btl_tcp_if_include=10.77.0.0/16             | warning | it uses every interface
            btl_tcp_if_include=10.1.0.0/24,10.77.0.0/16 | warning | one rail fewer
            btl_tcp_if_exclude=lo,172.17.0.0/16         | note    | is in 172.17.0.0/16
            btl_tcp_if_include=10.1.0.0/16              |         |
            btl_tcp_if_exclude=127.0.0.0/8              |         |
            """)
    void anEntryThatMatchesNothingIsDropped(String list, String severity, String says) {
        TwoHosts hosts = TwoHosts.on("4.1")
                .rail("eth0 tcp 10Gb/s", rail -> rail.address(Address.parse("10.1.0.1/24")))
                .rail("eth1 tcp 10Gb/s", rail -> rail.address(Address.parse("10.2.0.1/24")))
                .mca(list);

        assertThat(hosts.findings("unmatched-subnet"))
                .allSatisfy(finding -> assertThat(finding.message()).contains(says))
                .extracting(finding -> finding.severity().label())
                .isEqualTo(severity == null ? List.of() : List.of(severity));
    }

    @Test
    void aRailWithoutAnAddressMayLieInIt() {
        assertThat(TwoHosts.on("4.1")
                        .ethernet(10)
                        .mca("btl_tcp_if_include=10.77.0.0/16")
                        .findings("unmatched-subnet"))
                .isEmpty();
    }
}
