package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class OptionRulesTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "mpirun-lines.tsv", delimiter = '\t')
    void aLineIsAnErrorWhereTheRealMpirunRefusedIt(String options, @Nullable String ran, @Nullable String refused) {
        assertThat(releases(ran)).noneMatch(release -> isError(options, release));
        assertThat(releases(refused)).allMatch(release -> isError(options, release));
    }

    private static Stream<String> releases(@Nullable String cell) {
        return Stream.ofNullable(cell).flatMap(text -> Stream.of(text.split(" ")));
    }

    private static boolean isError(String options, String release) {
        return Audits.of(release, "job.sh", "mpirun " + options + " ./app\n").findings().stream()
                .map(Finding::severity)
                .anyMatch(Severity.ERROR::equals);
    }

    @TestFactory
    Stream<DynamicTest> unknownOptions() {
        return RuleCases.of("unknown-option", """
            5.0 | job.sh | mpirun -rf ranks --hostfile h ./a | 1 -rf -> --rankfile ranks
            5.0 | job.sh | mpirun -map-by slot ./a | 1 -map-by -> --map-by slot
            4.1 | job.sh | mpirun --hostfile=h ./a | 1 --hostfile -> --hostfile h
            4.1 | job.sh | mpirun --oversubcribe ./a | 1 --oversubcribe -> --oversubscribe
            4.1 | job.sh | mpirun -np4 ./a | 1 -np4
            5.0 | job.sh | mpirun ./a -q -rf x |
            5.0 | job.sh | mpirun $ARGS -q |
            5.0 | job.sh | mpirun -ppn 2 -bind-to core ./a |
            5.0 | job.sh | mpirun -bind-to core:4 -map-by numa:2 ./a |
            5.0 | job.sh | module load mpich~mpirun -bind-to core ./a |
            3.1 | job.sh | mpirun --oversubcribe ./a |
            """);
    }

    @TestFactory
    Stream<DynamicTest> placements() {
        return RuleCases.of("invalid-placement", """
            5.0 | job.sh | mpirun --map-by socket:PE=2,span ./a | 1 --map-by -> --map-by socket:PE=2:span
            5.0.5 | job.sh | mpirun --map-by ppr:2:socket ./a | 1 --map-by -> --map-by ppr:2:package
            4.1 | job.sh | mpirun --map-by ppr:2:socket,pe=4 ./a | 1 --map-by -> --map-by ppr:2:socket:pe=4
            5.0 | job.sh | mpirun --cpu-list 0,2 --bind-to cpu-list:ordered ./a | 1 --bind-to
            5.0 | job.sh | export PRTE_MCA_rmaps_default_mapping_policy=socket | 1 rmaps_default_mapping_policy -> export PRTE_MCA_rmaps_default_mapping_policy=package
            4.1 | mca-params.conf | hwloc_base_binding_policy = sockett | 1 hwloc_base_binding_policy -> hwloc_base_binding_policy=socket
            5.0 | job.sh | mpirun --bind-to $HOW ./a |
            """);
    }
}
