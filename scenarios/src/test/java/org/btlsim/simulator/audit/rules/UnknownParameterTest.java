package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class UnknownParameterTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("unknown-parameter", """
            4.1 | mca-params.conf | btl_tcp_bandwith_eth1 = 1 | 1 btl_tcp_bandwith_eth1 -> btl_tcp_bandwidth_eth1=1
            4.1 | mca-params.conf | OMPI_MCA_pml = ob1 | 1 OMPI_MCA_pml -> pml=ob1
            4.1 | mca-params.conf | btl_sm_eager_limit = 8k | 1 btl_sm_eager_limit -> btl_vader_eager_limit=8k
            5.0 | mca-params.conf | btl_vader_single_copy_mechanism = none | 1 btl_vader_single_copy_mechanism -> smsc=^cma,knem,xpmem
            5.0 | mca-params.conf | btl_sm_single_copy_mechanism = cma | 1 btl_sm_single_copy_mechanism -> smsc=^knem,xpmem
            5.0 | mca-params.conf | pml_yalla_priority = 1 | 1 pml_yalla_priority
            1.10 | mca-params.conf | pml_ob1_use_all_rdma = 1 | 1 pml_ob1_use_all_rdma
            4.1 | mca-params.conf | APPTAINERENV_OMPI_MCA_pml = ob1 | 1 APPTAINERENV_OMPI_MCA_pml -> pml=ob1
            4.1 | job.sh | export OMPI_MCA_BTL=tcp | 1 BTL -> export OMPI_MCA_btl=self,tcp
            4.1 | job.sh | export ompi_mca_pml=ob1 | 1 ompi_mca_pml -> export OMPI_MCA_pml=ob1
            5.0 | job.sh | mpirun --mca btl_openib_latency_mlx5_0:1 3 a | 1 btl_openib_latency_mlx5_0:1
            4.1 | job.sh | mpirun --mca btl_openib_latency_mlx5_0:1:7 3 a |
            1.6 | job.sh | mpirun --mca btl_tcp_bandwidth_eth0:1 3 a |
            5.0 | mca-params.conf | btl_vader_eager_limit = 8k~pml_ucx_priority = 9 |
            4.1 | mca-params.conf | latency = 1 | 1 latency -> btl_tcp_latency=1
            4.1 | mca-params.conf | orte_tmpdir = /s | 1 orte_tmpdir -> orte_tmpdir_base=/s
            4.1 | mca-params.conf | coll_use_dynamic_rules = 1 | 1 coll_use_dynamic_rules -> coll_tuned_use_dynamic_rules=1
            4.1 | mca-params.conf | coll_hcoll_enable = 0~fs_lustre_stripe_size = 1~coll_ibm_skip_barrier = 1~coll_acme_depth = 2 |
            5.0 | mca-params.conf | btl_vader_single_copy_mechansm = none | 1 btl_vader_single_copy_mechansm -> correct it for 4.1, or remove it
            4.1 | job.sh | export PMIX_MCA_gds_base_verbos=1 | 1 gds_base_verbos -> export PMIX_MCA_gds_base_verbose=1
            4.1 | job.sh | export PMIX_MCA_gds=hash PMIX_MCA_psec=native PMIX_MCA_ptl_tcp_if_include=lo |
            4.1 | job.sh | mpirun ./gemm -- --mca device_cuda_enabled 1 |
            3.1 | mca-params.conf | coll_x = 1~OMPI_MCA_osc = x |
            """);
    }
}
