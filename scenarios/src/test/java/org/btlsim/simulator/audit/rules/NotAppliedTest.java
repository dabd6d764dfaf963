package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class NotAppliedTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("not-applied", """
            4.1 | job.sh | OMPI_MCA_pml=ob1~mpirun -x OMPI_MCA_pml a | 1 pml -> export OMPI_MCA_pml=ob1
            5.0 | job.sh | mpirun --oversubscribe -n 2 a --mca pml ob1 | 1 pml
            5.0 | job.sh | mpirun --prtemca btl self a | 1 btl -> --mca btl self
            3.1 | job.sh | mpirun a : --mca pml ob1 b | 1 pml
            4.1 | job.sh | OMPI_MCA_pml=ob1~echo $OMPI_MCA_pml~mpirun a | 1 pml
            4.1 | job.sh | OMPI_MCA_pml=ob1~mpirun --mca pml $OMPI_MCA_pml a |
            4.1 | job.sh | mpirun a --mca pml ob1 |
            5.0 | job.sh | mpirun a : --mca pml ob1 b |
            4.1 | job.sh | mpirun --mca pml ob1 a : --mca pml ob1 b | 1 pml
            5.0 | job.sh | srun -n 2 a --mca pml ob1 | 1 pml -> export OMPI_MCA_pml=ob1
            5.0 | job.sh | mpirun $OPTIONS --hostfile ./hosts --mca pml ob1 a |
            5.0 | job.sh | OMPI_MCA_pml=ob1 mpirun a |
            5.0 | job.sh | OMPI_MCA_pml=ob1~export OMPI_MCA_pml~srun a |
            5.0 | job.sh | set -a~OMPI_MCA_pml=ob1~mpirun a |
            """);
    }
}
