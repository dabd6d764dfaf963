package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class NoNetworkBtlTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("no-path", """
            4.1 | job.sh | mpirun -H a,b --mca pml ob1 --mca btl self,vader a | 1 btl -> --mca btl self,vader,tcp
            5.0 | job.sh | #PBS -l nodes=2:ppn=4~mpirun --mca pml ^ucx,cm --mca btl self,sm a | 2 btl
            5.0 | job.sh | #SBATCH -n 5 --ntasks-per-node=4~mpirun --mca pml ob1 --mca btl self,sm a | 2 btl
            5.0 | job.sh | #SBATCH -n 4 --ntasks-per-node=4~mpirun --mca pml ob1 --mca btl self,sm a |
            5.0 | job.sh | #SBATCH -w n[1-2]~mpirun --mca pml ob1 --mca btl self,sm a | 2 btl
            5.0 | job.sh | #SBATCH -w n[1-2] -N 1~mpirun --mca pml ob1 --mca btl self,sm a |
            5.0 | job.sh | #PBS -l nodes=n1:ppn=2+n2:ppn=2~mpirun --mca pml ob1 --mca btl self,sm a | 2 btl
            5.0 | job.sh | #PBS -l nodes=n1:ppn=2+n1:ppn=2~mpirun --mca pml ob1 --mca btl self,sm a |
            5.0 | job.sh | export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,sm~srun -N2 a~srun -N2 b~srun -N1 c | 1 btl
            5.0 | job.sh | mpirun -H a,b --mca pml ucx --mca btl self,sm a |
            5.0 | job.sh | mpirun -H a,a --mca pml ob1 --mca btl self,sm a |
            5.0 | job.sh | mpirun -H a,b --mca pml ob1 --mca btl self,tcp a |
            5.0 | job.sh | #SBATCH -N 2~mpirun -np 1 --mca pml ob1 --mca btl self,sm a |
            5.0 | job.sh | #SBATCH -N 2~mpirun --mca pml ob1 --mca btl self,sm hostname |
            """);
    }
}
