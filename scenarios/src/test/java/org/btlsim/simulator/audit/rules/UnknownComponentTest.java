package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class UnknownComponentTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("unknown-component", """
            5.0 | job.sh | OMPI_MCA_pmix=ext3x mpirun ./a | 1 pmix
            5.0 | job.sh | mpirun --mca pmix ext3x ./a |
            5.0 | mca-params.conf | io = romio321 | 1 io -> io=romio341
            4.1 | mca-params.conf | mtl = mxm | 1 mtl -> remove it
            4.1 | mca-params.conf | coll = hcoll,ucc,basic,libnbc~fs = gpfs~osc = ^nothing |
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
