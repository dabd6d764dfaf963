package org.btlsim.simulator.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostRulesTest {
    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            mlx4.conf   | options mlx4_core log_num_mtt=20 log_mtts_per_seg=3     | mlx4-ofed1 | low-registration-limit mlx4.conf:1
            mlx4.conf   | options mlx4_core \\~ log_num_mtt=22 log_mtts_per_seg=3 | mlx4-ofed1 |
            mlx4.conf   | options mlx4_core \\~ log_num_mtt=22                    | mlx4       | unknown-module-parameter mlx4.conf:2
            mlx4.conf   | options mlx4-core log_num_mtt=24                        | mlx4-ofed2 | needless-module-parameter mlx4.conf:1
            mlx4.conf   | options mlx4_core port_type_array=1,2 # log_num_mtt=1   | mlx4       |
            limits.conf | * soft memlock 64~* hard memlock unlimited              | mlx5       | low-memlock limits.conf:1
            limits.conf | * soft memlock 64~* - memlock unlimited                 | mlx5       |
            ulimit.txt  | 8192                                                    | mlx5       | low-memlock ulimit.txt:1
            out.txt     | unlimited                                               | mlx5       |
            out.txt     | open files (-n) 1024~max locked memory (kbytes, -l) 64  | mlx5       | low-memlock out.txt:2
            out.txt     | Max locked memory   67108864   67108864   bytes         | mlx5       | low-memlock out.txt:1
            job.sh      | ulimit -l 64~mpirun a                                   | mlx5       | low-memlock job.sh:1
            job.sh      | ulimit -s 64 -l unlimited~ulimit -l~mpirun a            | mlx5       |
            job.sh      | export VIADEV_RQ_DEPTH=64~mpirun a                      | mlx5       | viadev-ignored job.sh:1
            job.sh      | export VIADEV_USE_AFFINITY=0~mpirun a                   | mlx5       | viadev-ignored job.sh:1
            job.sh      | export MY_VIADEV_X=1~mpirun a                           | mlx5       |
            job.sh      | # export VIADEV_RQ_DEPTH=64~mpirun a                    | mlx5       |
            job.sh      | mpirun --mca btl_openib_receive_queues Q,65536,256 a    | mlx5       | invalid-receive-queues job.sh:1
            job.sh      | mpirun --mca btl_openib_receive_queues S,65536,256 a    | mlx5       |
            job.sh      | mpirun --mca btl_openib_max_send_size 128k a            | mlx5       |
            """)
    void onHostsWith64GiB(String file, String text, String driver, String fault) {
        HostMemory host = new HostMemory(Size.ofGiB(64), null, Driver.parse(driver));
        AuditOptions options = new AuditOptions(Release.parse("4.1"), null, null, List.of(), Set.of(), host);
        assertThat(Audits.faults(Audits.of(options, file, text.replace('~', '\n'))))
                .isEqualTo(Stream.ofNullable(fault).toList());
    }
}
