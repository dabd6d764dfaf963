package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherSettingLostTest {
    private static final List<String> RELEASES = List.of("5.0.3", "5.0.5", "5.0.7", "5.0.8", "5.0.10", "5.0.11");

    /** A y stands for a release whose real mpirun called the agent. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        yyyyyy | job.sh | mpirun --mca plm_rsh_agent agent ./a
        yyyyyy | job.sh | mpirun --mca plm_ssh_agent agent ./a
        ------ | job.sh | mpirun --mca orte_rsh_agent agent ./a
        ------ | job.sh | mpirun -mca plm_ssh_agent agent ./a
        ------ | job.sh | mpirun --gmca plm_rsh_agent agent ./a
        ------ | job.sh | mpirun --prtemca plm_rsh_agent agent ./a
        yyyyyy | job.sh | mpirun -prtemca plm_ssh_agent agent ./a
        ------ | job.sh | mpirun -x OMPI_MCA_plm_ssh_agent=agent ./a
        yy---- | job.sh | OMPI_MCA_plm_rsh_agent=agent mpirun ./a
        ------ | job.sh | OMPI_MCA_orte_rsh_agent=agent mpirun ./a
        ------ | job.sh | PRTE_MCA_plm_rsh_agent=agent mpirun ./a
        yyyyyy | job.sh | PRTE_MCA_plm_ssh_agent=agent mpirun ./a
        yy---- | .openmpi/mca-params.conf | plm_rsh_agent = agent
        ------ | .prte/mca-params.conf | plm_rsh_agent = agent
        yyyyyy | .prte/mca-params.conf | plm_ssh_agent = agent
        """)
    void aSettingIsLostWhereTheRealOneWas(String arrived, String file, String text) {
        for (int i = 0; i < RELEASES.size(); i++) {
            assertThat(Audits.faults(Audits.of(RELEASES.get(i), file, text + "\n")))
                    .as(RELEASES.get(i))
                    .isEqualTo(arrived.charAt(i) == 'y' ? List.of() : List.of("launcher-setting-lost " + file + ":1"));
        }
    }

    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("launcher-setting-lost", """
            5.0 | job.sh | export OMPI_MCA_rmaps_base_mapping_policy=socket | 1 rmaps_base_mapping_policy -> export PRTE_MCA_rmaps_default_mapping_policy=package
            5.0 | job.sh | mpirun --mca rmaps_ppr_n_pernode 2 ./a | 1 rmaps_ppr_n_pernode -> --npernode 2
            5.0 | job.sh | mpirun -mca routed_radix $N ./a | 1 routed_radix -> --mca routed_radix $N
            5.0 | job.sh | mpirun -mca rmaps seq ./a | 1 rmaps -> give mpirun --map-by seq
            5.0 | openmpi-mca-params.conf | orte_tmpdir_base = /s | 1 orte_tmpdir_base -> in prte-mca-params.conf: prte_tmpdir_base=/s
            5.0 | job.sh | export OMPI_MCA_rmaps_base_oversubscribe=0 |
            5.0 | job.sh | OMPI_MCA_plm=rsh mpirun ./a |
            5.0 | job.sh | OMPI_MCA_orte_tag_output=1 srun ./a |
            5.0 | job.sh | OMPI_MCA_rmaps_base_oversubscribe=1 mpirun --oversubscribe ./a |
            5.0 | job.sh | export OMPI_MCA_orte_tmpdir_base=/s PRTE_MCA_prte_tmpdir_base=/s |
            4.1 | job.sh | export OMPI_MCA_orte_tmpdir_base=/s PRTE_MCA_prte_tmpdir_base=/s |
            4.1 | job.sh | export PRTE_MCA_prte_tmpdir_base=/s | 1 prte_tmpdir_base
            """);
    }

    @ParameterizedTest
    @CsvSource({
        "--mca ras tm, --mca ras pbs",
        "--mca io_romio321_priority 5, --mca io_romio341_priority 5",
        "--map-by socket --rank-by core, --rank-by fill",
        "--map-by ppr:$N:node --rank-by core, --rank-by slot",
        "--mca rmaps seq, give mpirun --map-by seq in its place"
    })
    void anUpgradeGivesTheNewSpellingEvenIfTheOldReleaseLacksIt(String options, String fix) {
        AuditOptions plain = AuditOptions.DEFAULT;
        AuditOptions upgrade = new AuditOptions(
                Release.parse("4.1"),
                Release.parse("5.0"),
                plain.ucx(),
                plain.settings(),
                plain.ignoredRules(),
                plain.memory());
        assertThat(Audits.of(upgrade, "job.sh", "mpirun " + options + " ./a\n").findings())
                .filteredOn(Finding::isSerious)
                .map(finding -> finding.fix().orElseThrow())
                .containsExactly(fix);
    }
}
