package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ShadowedSettingTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("shadowed-setting", """
            4.1 | mca-params.conf | btl_tcp_links = 2~btl_tcp_links = 3 | 1 btl_tcp_links
            5.0 | a.tune | --mca btl_tcp_links 2~--mca btl_tcp_links 3 | 1 btl_tcp_links
            4.1 | job.sh | mpirun -x OMPI_MCA_pml=ob1 \\~--mca pml cm a | 2 pml
            4.1 | job.sh | export OMPI_MCA_pml=cm~export OMPI_MCA_pml=ob1~mpirun a | 1 pml
            4.1 | job.sh | mpirun -x OMPI_MCA_pml=cm a : -x OMPI_MCA_pml=ob1 b |
            4.1 | mca-params.conf | btl_tcp_sndbuf = 1k~btl_tcp_sndbuf = 1024 |
            4.1 | job.sh | export OMPI_MCA_pml=cm~mpirun a~export OMPI_MCA_pml=ob1~mpirun a |
            4.1 | job.sh | export OMPI_MCA_pml=cm~mpirun --mca pml ob1 a |
            4.1 | job.sh | export OMPI_MCA_btl=self~export OMPI_MCA_btl=$OMPI_MCA_btl,tcp |
            4.1 | job.sh | export OMPI_MCA_pml=cm~[ -n "$A" ] && export OMPI_MCA_pml=ob1~mpirun a |
            """);
    }
}
