package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class UnknownComponentTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("unknown-component", """
            4.1 | mca-params.conf | btl = self,sm,tcp | 1 btl -> btl=self,vader,tcp
            4.1 | mca-params.conf | btl = tcp, self | 1 btl -> btl=tcp,self
            4.1 | mca-params.conf | btl = slef,tcp | 1 btl -> btl=self,tcp
            5.0 | mca-params.conf | pml = ucx~btl = self,openib | 2 btl -> btl=self
            1.6 | mca-params.conf | btl = self,vader | 1 btl -> btl=self,sm
            1.6 | mca-params.conf | pml = ucx | 1 pml -> pml=ob1
            5.0 | job.sh | mpirun --mca btl '"self"' a | 1 btl
            4.1 | job.sh | mpirun --mca btl '"self"' a |
            5.0 | mca-params.conf | btl = ^openib,mx~pml = ^yalla |
            1.10 | mca-params.conf | btl = self,sm,vader,openib~pml = yalla |
            """);
    }
}
