package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DuplicateOptionTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("duplicate-option", """
            4.1 | job.sh | mpirun --mca pml ob1 \\~-mca pml ob1 a | 2 pml
            5.0 | job.sh | mpirun --mca pml ob1 \\~--gmca pml cm a | 2 pml
            1.6 | job.sh | mpirun --mca btl tcp \\~--mca btl self a | 2 btl
            5.0 | job.sh | mpirun --mca pml ob1 --mca pml ob1 a |
            4.1 | job.sh | mpirun --mca pml ob1 a; mpirun --mca pml cm a |
            """);
    }
}
