package org.btlsim.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditCommandTest {
    private static final String RAILS = """
            rails:
              - {name: eth0, btl: tcp, link: 25 Gb/s}
              - {name: eth1, btl: tcp, link: 25 Gb/s}
            """;
    private static final String IN_MEGABYTES = """
            mpirun --mca pml ob1 \\
              --mca btl_tcp_bandwidth_eth1 3125 ./solver
            """;

    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private Run audit(String... arguments) {
        return Run.in(folder)
                .of(Stream.concat(Stream.of("audit"), Stream.of(arguments)).toArray());
    }

    @Test
    void aScenariosOwnFilesAreAuditedInFullAgainstItsRails() throws IOException {
        write("site/job.sh", IN_MEGABYTES);
        write("site/mca-params.conf", "export btl=self\n");
        write("site/cluster.yaml", RAILS + "settings: [job.sh, mca-params.conf]\nmca: {btl_tcp_lniks: 2}\n");
        assertThat(audit("site/cluster.yaml", "--format", "csv").out().lines().filter(row -> !row.contains(",note,")))
                .extracting(row -> row.replaceFirst("((?:[^,]*,){4}).*", "$1"))
                .containsExactly(
                        "file,line,severity,rule,",
                        "site/job.sh,2,warning,unit-mismatch,",
                        "site/mca-params.conf,1,warning,syntax-error,",
                        "site/cluster.yaml,5,warning,unknown-parameter,");
    }

    @Test
    void systemToolsOutputShowsAValueInMegabytes() throws IOException {
        write("job.sh", IN_MEGABYTES);
        write("ip.txt", """
                2: eth0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 qdisc mq state UP group default qlen 1000
                    link/ether 02:00:00:00:00:01 brd ff:ff:ff:ff:ff:ff
                    inet 10.0.0.1/24 scope global eth0
                3: eth1: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 qdisc mq state UP group default qlen 1000
                    link/ether 02:00:00:00:00:02 brd ff:ff:ff:ff:ff:ff
                    inet 10.0.1.1/24 scope global eth1
                """);
        String port = "Settings for ethN:\n\tSpeed: 25000Mb/s\n\tDuplex: Full\n\tLink detected: yes\n";
        write("ethtool.txt", port.replace("ethN", "eth0") + port.replace("ethN", "eth1"));
        Run run = audit("job.sh", "ip.txt", "ethtool.txt");
        assertThat(run.status()).isEqualTo(1);
        // 25000 / (25000 + 3125)
        assertThat(run.out()).contains("unit-mismatch", "job.sh:2", "sends over eth0, eth1", "88.9%");
    }

    @Test
    void aFaultThatStopsTheJobIsNotRepeatedByTheSimulation() throws IOException {
        write("cluster.yaml", RAILS);
        assertThat(audit("cluster.yaml", "--mca", "btl", "self,^tcp").out()).contains("1 error:", "mixed-negation");
    }

    @Test
    void anUpgradeListsWhatStopsWorkingAndWhatChanges() throws IOException {
        write("job.sh", "mpirun --mca btl_tcp_eager_limit 64 ./solver --mca pml ob1\n");
        assertThat(audit("job.sh", "--openmpi", "4.1").status()).isZero();
        Run run = audit("job.sh", "--openmpi", "4.1", "--upgrade-to", "5.0");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("invalid-limits", "not-applied")
                .containsPattern("pml +job.sh:1 +ob1 +\\(no effect\\)");
    }

    @Test
    void aVariableOfUcxThatIsAlsoGivenAsAParameterHasOneFinalValue() throws IOException {
        write("job.sh", "mpirun --mca UCX_TLS rc -x UCX_TLS=ud ./solver\n");
        Run run = audit("job.sh", "--openmpi", "3.1", "--upgrade-to", "5.0", "--format", "json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsOnlyOnce("\"UCX_TLS\": {").contains("\"value\": \"ud\"");
    }

    @Test
    void anUpgradeStartsFromTheSeriesBeforeAndNamesWhatItCannotJudge() throws IOException {
        write("job.sh", "mpirun --mca btl_tcp_eager_limit 64 --mca orte_tmpdir_base /tmp ./solver\n");
        assertThat(audit("job.sh", "--upgrade-to", "5.0.3").out())
                .contains(
                        "Open MPI 4.1.8 (assumed)",
                        "No errors or warnings. The upgrade to 5.0.3 adds 1 error",
                        "fix: --mca prte_tmpdir_base /tmp");
        assertThat(audit("job.sh", "--upgrade-to", "3.1").out()).contains("no table for orte_tmpdir_base,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mpirun --mca btl tcp a # btlsim: ignore missing-self                   | 0
            '# btlsim: ignore not-applied, missing-self~mpirun \\~--mca btl tcp a' | 0
            mpirun --mca btl tcp a # btlsim: ignore all                            | 0
            mpirun --mca btl tcp a # btlsim: ignore not-applied                    | 1
            true # btlsim: ignore missing-self~mpirun --mca btl tcp a              | 1
            """)
    void aCommentSwitchesARuleOffForItsLine(String script, int status) throws IOException {
        write("job.sh", script.replace('~', '\n'));
        assertThat(audit("job.sh").status()).isEqualTo(status);
    }

    @Test
    void aFlagSwitchesARuleOffAndAMisspeltRuleIsRefused() {
        assertThat(audit("--mca", "btl", "tcp", "--ignore", "missing-self").out())
                .contains("Switched off: 1 finding.");
        assertThat(audit("--ignore", "missing-slef").err()).contains("did you mean missing-self?");
    }

    @Test
    void theAssumedReleaseHasTheBtlsNamed() {
        assertThat(audit("--mca", "btl", "self,openib").out()).contains("Open MPI 4.1.8 (assumed)");
        assertThat(audit("--mca", "btl", "^openib").out()).contains("Open MPI 5.0.10 (assumed)");
    }

    @Test
    void withNoFilesItReadsThisShellAndTheFilesOfTheMpirunOnItsPath() throws IOException {
        write("ompi/bin/mpirun", "never run");
        write("ompi/lib/pkgconfig/ompi.pc", "Name: Open MPI\nVersion: 4.1.4\n");
        write("ompi/etc/openmpi-mca-params.conf", "btl_tcp_if_exclude = lo\n");
        write("home/.openmpi/mca-params.conf", "pml = ob1\n");
        Run run = Run.in(folder)
                .env(Map.of(
                        "PATH", folder + "/ompi/bin", "HOME", folder + "/home", "OMPI_MCA_btl_tcp_if_include", "eth0"))
                .of("audit");
        assertThat(run.out()).contains("Open MPI 4.1.4\n", "include-exclude-conflict", "ob1");
    }

    @Test
    void aFileOfNoKnownKindIsRefusedUnlessItsKindIsGiven() throws IOException {
        write("notes", "pml ob1\n");
        assertThat(audit("notes")).extracting(Run::status, Run::out).containsExactly(2, "");
        assertThat(audit("notes", "--kind", "notes=user").out()).contains("syntax-error");
        assertThat(audit("notes", "--kind", "usr").err()).contains("did you mean user?");
    }

    @Test
    void sarifPointsAtTheLine() throws IOException {
        write("my job.sh", "#\nmpirun --mca btl tcp a\n");
        assertThat(audit("my job.sh", "--format", "sarif").json().toString())
                .contains(
                        "version=2.1.0",
                        "rules=[{id=missing-self, shortDescription={text=",
                        "results=[{ruleId=missing-self, ruleIndex=0, level=error, message={text=",
                        "locations=[{physicalLocation={artifactLocation={uri=my%20job.sh}, region={startLine=2,");
    }

    @Test
    void aValueStaysTextInHtml() {
        assertThat(audit("--mca", "btl", "<script>x()", "--format", "html").out())
                .contains("&lt;script&gt;x()")
                .doesNotContain("<script>x()");
    }
}
