package org.btlsim.simulator.ob1;

import java.util.List;
import java.util.Random;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.engine.EngineContract;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Scenario;

class Ob1EngineTest extends EngineContract {
    private static final List<String> RELEASES = List.of("1.6", "3.1", "4.1", "5.0");
    private static final List<String> SLIPS = List.of(
            "btl_tcp_links=1",
            "btl_tcp_bandwidth_eth0=25",
            "btl_tcp_bandwidth_eth1=700",
            "btl_tcp_latency_eth0=10",
            "btl_tcp_if_include=eth0",
            "btl_tcp_flags=send");

    @Override
    protected Pml engine() {
        return Pml.OB1;
    }

    @Override
    protected Scenario job(Random random) {
        double[] gbps = random.ints(1 + random.nextInt(5), 0, 4)
                .mapToDouble(pick -> List.of(1, 10, 25, 100).get(pick))
                .toArray();
        return TwoHosts.on(RELEASES.get(random.nextInt(RELEASES.size())))
                .ethernet(gbps)
                .mca(SLIPS.get(random.nextInt(SLIPS.size())))
                .scenario();
    }
}
