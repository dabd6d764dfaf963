package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingIgnoredTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "btl_uct_bandwidth=100000, detection overwrites it with 11920",
        "btl_tcp_bandwidth=10G, refuses",
        "btl_tcp_bandwidth_eth7:0=1, no host has a rail named",
        "btl_tcp_bandwith=1, no such parameter"
    })
    void saysWhy(String setting, String why) {
        assertThat(TwoHosts.on("5.0")
                        .rail("mlx5_0:1 uct EDR")
                        .mca(setting, "coll=^hcoll")
                        .finding("setting-ignored")
                        .message())
                .contains(why);
    }
}
