package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SyntaxErrorTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("syntax-error", """
            4.1 | mca-params.conf | export btl_tcp_links=2 | 1 btl_tcp_links -> btl_tcp_links=2
            4.1 | mca-params.conf | btl self,tcp | 1 btl -> btl=self,tcp
            4.1 | a.tune | --mca btl_tcp_latency_a:0 5 | 1 btl_tcp_latency_a:0
            1.10 | mca-params.conf | --mca pml ob1 | 1 pml -> pml=ob1
            5.0 | a.tune | pml = ob1 | 1 pml -> pml=ob1
            5.0 | a.tune | -mca pml ob1 | 1 pml -> --mca pml ob1
            5.0 | a.tune | # indented~  --mca pml ob1 | 2 pml -> --mca pml ob1
            4.1 | job.sh | export OMPI_MCA_btl_tcp_latency_a:0=5 | 1 btl_tcp_latency_a:0
            4.1 | job.sh | mpirun --mca pml=ob1 a | 1 pml -> --mca pml ob1
            4.1 | a.tune | pml = ob1~-mca btl self -x A=1 # a comment |
            5.0 | a.tune | pml=ob1~~--mca btl_tcp_latency_a:0 5 # a comment |
            5.0 | mca-params.conf | -mca pml ob1~/* a~comment */ btl = self |
            """);
    }
}
