package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Which list wins, the delimiter and the clash with -x are as mpirun 4.1.4 and 5.0.10 showed them. */
class EnvListTest {
    @TestFactory
    Stream<DynamicTest> itsItemsAreJudgedWhereverItIsSet() {
        return RuleCases.of("value-rejected", """
                4.1 | a.sh | export OMPI_MCA_mca_base_env_list='A=1;UCX_RNDV_THRESH=8KiB'~mpirun a | 1 UCX_RNDV_THRESH -> UCX_RNDV_THRESH=8k in mca_base_env_list
                5.0 | mca-params.conf | #~mca_base_env_list = UCX_RNDV_THRESH=8KiB;HOME | 2 UCX_RNDV_THRESH
                5.0 | a.sh | L="A=$A"~L="$L;UCX_RNDV_THRESH=8KiB;UCX_TLS=$T"~mpirun --mca mca_base_env_list "$L" a | 3 UCX_RNDV_THRESH
                5.0 | a.sh | export OMPI_MCA_mca_base_env_list=UCX_RNDV_THRESH=8KiB~mpirun --mca mca_base_env_list A=1 a |
                4.1 | a.sh | mpirun --mca mca_base_env_list 'A=1;OMPI_MCA_pml_ob1_use_all_rdma=on' a | 1 pml_ob1_use_all_rdma
                4.1 | mca-params.conf | mca_base_env_list_delimiter = +~mca_base_env_list = UCX_RNDV_THRESH=8+A=1 |
                4.1 | mca-params.conf | mca_base_env_list_delimiter = +~mca_base_env_list = A=1+UCX_RNDV_THRESH=8KiB | 2 UCX_RNDV_THRESH
                """);
    }

    @TestFactory
    Stream<DynamicTest> anExportOptionBeatsIt() {
        return RuleCases.of("shadowed-setting", """
                5.0 | a.sh | export OMPI_MCA_mca_base_env_list=UCX_IB_SL=1~mpirun -x UCX_IB_SL=2 a | 1 UCX_IB_SL
                """);
    }

    @TestFactory
    Stream<DynamicTest> quotesAndBlanksSpoilItsNames() {
        return RuleCases.of("value-misparsed", """
                4.1 | mca-params.conf | mca_base_env_list = "UCX_IB_SL=1;A=2" | 1 mca_base_env_list -> mca_base_env_list=UCX_IB_SL=1;A=2
                4.1 | a.sh | mpirun --mca mca_base_env_list 'A=2; UCX_IB_SL=1' a | 1 mca_base_env_list -> --mca mca_base_env_list 'A=2;UCX_IB_SL=1'
                """);
    }

    @TestFactory
    Stream<DynamicTest> onlyMpirunFollowsIt() {
        return RuleCases.of("not-applied", """
                5.0 | a.sh | export OMPI_MCA_mca_base_env_list=UCX_IB_SL=1~srun -x node1 a | 1 UCX_IB_SL
                """);
    }

    @TestFactory
    Stream<DynamicTest> theOldMpirunRefusesItBesideAnExport() {
        return RuleCases.of("conflicting-options", """
                4.1 | a.sh | export OMPI_MCA_mca_base_env_list=A=1~mpirun -x B a | 2 -x
                5.0 | a.sh | export OMPI_MCA_mca_base_env_list=A=1~mpirun -x B a |
                """);
    }
}
