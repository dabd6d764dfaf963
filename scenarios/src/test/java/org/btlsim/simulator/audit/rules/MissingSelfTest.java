package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MissingSelfTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("missing-self", """
            4.1 | mca-params.conf | btl = tcp | 1 btl -> btl=self,tcp
            4.1 | mca-params.conf | btl = ^tcp,self | 1 btl -> btl=^tcp
            5.0 | mca-params.conf | pml = ^ucx~btl = sm,tcp | 2 btl
            5.0 | mca-params.conf | pml = ucx,ob1~btl = tcp | 2 btl
            5.0 | mca-params.conf | pml = ucx~btl = tcp |
            4.1 | mca-params.conf | btl = ^openib, self |
            1.6 | mca-params.conf | pml = cm~btl = tcp |
            4.1 | job.sh | mpirun --mca pml $PML --mca btl tcp a |
            """);
    }
}
