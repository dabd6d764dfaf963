package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MixedNegationTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("mixed-negation", """
            4.1 | mca-params.conf | btl = ^openib,^uct | 1 btl -> btl=^openib,uct
            5.0 | mca-params.conf | btl = tcp,^openib | 1 btl -> btl=self,tcp
            4.1 | mca-params.conf | pml = ob1,^ucx | 1 pml -> pml=ob1
            5.0 | mca-params.conf | smsc = ^cma,^knem | 1 smsc -> smsc=^cma,knem
            4.1 | mca-params.conf | btl = ^^openib |
            """);
    }
}
