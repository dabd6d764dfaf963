package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.HostMemory;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UcxSettingsRulesTest {
    private static final String TWO_PORTS = """
            rails:
              - {name: "mlx5_0:1", layer: infiniband, link: HDR}
              - {name: "mlx5_1:1", layer: infiniband, link: HDR}
            """;

    /** 100 Gb/s is 10^11 / 8 / 2^20 = 11921 MiB/s, and 1.5 MiB is 1536 KiB. */
    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            1.18 | UCX_MAX_RNDV_RAIL=4              | unknown-parameter | UCX_MAX_RNDV_RAILS=4
            1.18 | UCX_RNDV_MAX_RAILS=4             | unknown-parameter | UCX_MAX_RNDV_RAILS=4
            1.18 | UCX_MPI_TLS=rc                   | unknown-parameter | UCX_TLS=rc
            1.18 | MPI_UCX_IB_SL=1                  | unknown-parameter | UCX_IB_SL=1
            1.13 | UCX_TCP_MAX_BW=auto              | unknown-parameter | remove it, or use such a version
            1.18 | UCX_MAX_BCOPY=8k                 | unknown-parameter | remove it
            1.18 | UCX_RNDV_THRESH=8KiB             | value-rejected    | UCX_RNDV_THRESH=8k
            1.18 | UCX_RNDV_THRESH=1.5M             | value-rejected    | UCX_RNDV_THRESH=1536k
            1.18 | UCX_RNDV_THRESH=0x2000           | value-rejected    | UCX_RNDV_THRESH=8192
            1.18 | UCX_RNDV_THRESH=inter:64k        | value-rejected    | UCX_RNDV_THRESH=auto,inter:64k
            1.16 | UCX_RNDV_THRESH=inter:64k        | value-rejected    | correct the value, or remove it
            1.18 | UCX_TCP_MAX_BW=100Gbit/s         | value-rejected    | UCX_TCP_MAX_BW=11921MBps
            1.18 | UCX_TCP_MAX_BW=100000            | value-rejected    | correct the value, or remove it
            1.18 | UCX_TCP_MAX_BW=100gb/s           | value-rejected    | correct the value, or remove it
            1.18 | UCX_PROTO_ENABLE=true            | value-rejected    | UCX_PROTO_ENABLE=y
            1.14 | UCX_PROTO_ENABLE=off             | value-rejected    | UCX_PROTO_ENABLE=n
            1.18 | UCX_RNDV_SCHEME=get              | value-rejected    | UCX_RNDV_SCHEME=get_zcopy
            1.18 | UCX_TCP_MAX_BW=100Gbps           | value-misparsed   | UCX_TCP_MAX_BW=11921MBps
            1.18 | UCX_IB_PCI_BW=mlx5_0:100Gb/s     | value-misparsed   | UCX_IB_PCI_BW=mlx5_0:11921MBps
            1.18 | UCX_MAX_RNDV_RAILS=0x4           | value-misparsed   | UCX_MAX_RNDV_RAILS=4
            1.18 | UCX_RC_TX_QUEUE_LEN=4k           | value-misparsed   | correct the value, or remove it
            1.18 | UCX_MIN_RNDV_CHUNK_SIZE=0        | invalid-limits    | UCX_MIN_RNDV_CHUNK_SIZE=16K
            1.18 | UCX_MAX_RNDV_RAILS=0             | invalid-limits    | UCX_MAX_RNDV_RAILS=2
            1.18 | UCX_TLS=rc,vader,slef            | unknown-component | UCX_TLS=rc,sm,self
            1.18 | UCX_TLS='rc, sm'                 | unknown-component | UCX_TLS=rc,sm
            1.18 | UCX_TLS=                         | unknown-component | UCX_TLS=all
            1.18 | UCX_TLS=^tcp,^ud                 | mixed-negation    | UCX_TLS='^tcp,ud'
            1.20 | UCX_NET_DEVICES=mlx5_0,eth0      | invalid-interface | UCX_NET_DEVICES=mlx5_0:1,eth0
            1.20 | UCX_NET_DEVICES=^mlx5_0:1        | invalid-interface | list the devices to use
            1.21 | UCX_NET_DEVICES='mlx5_[0-1]:1'   | invalid-interface | UCX_NET_DEVICES=mlx5_0:1,mlx5_1:1
            1.22 | UCX_NET_DEVICES='mlx5_*'         | invalid-interface | list each device
            1.21 | UCX_NET_DEVICES=^mlx5_0          |                   |
            1.22 | UCX_NET_DEVICES='mlx5_[0-1]:1'   |                   |
            1.18 | UCX_NET_DEVICES=ib0,bond0        |                   |
            1.18 | UCX_RNDV_THRESH=8KB              |                   |
            1.18 | UCX_TCP_MAX_BW=2200MBps          |                   |
            1.18 | UCX_MULTI_LANE_MAX_RATIO=4x      |                   |
            1.18 | UCX_CONFIG_DIR=conf              |                   |
            1.18 | UCX_HOME=ucx                     |                   |
            1.18 | UCX_PLUGINS=/opt/plugins         |                   |
            """)
    void findsTheFaultWithItsFixOrNothing(String ucx, String assignment, String rule, String fix) {
        Audit audit = audit(ucx, "job.sh", "export " + assignment + "\nmpirun ./app\n");

        assertThat(audit.findings())
                .map(finding ->
                        finding.rule() + " " + finding.fix().orElseThrow().replace("export ", ""))
                .isEqualTo(rule == null ? List.of() : List.of(rule + " " + fix));
    }

    @Test
    void aRefusedValueStopsAJobThatIsForcedOntoUcx() {
        String refused = "export UCX_RNDV_THRESH=8KiB\nmpirun ";

        assertThat(audit("1.18", "job.sh", refused + "./app\n").findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).endsWith("the job runs on ob1."));
        assertThat(audit("1.18", "job.sh", refused + "--mca pml ucx ./app\n").findings())
                .map(Finding::severity)
                .containsExactly(Severity.ERROR);
    }

    @Test
    void aGuessedVersionOnlyNotesWhatAnotherAccepts() {
        Audit audit = Audits.of("5.0", "job.sh", "export UCX_IB_REG_METHODS=direct UCX_NET_DEVICES=^lo\nmpirun ./a\n");

        assertThat(audit.findings()).map(Finding::severity).containsExactly(Severity.NOTE, Severity.NOTE);
    }

    @TestFactory
    Stream<DynamicTest> aVariableThatNeverReachesUcx() {
        return RuleCases.of("not-applied", """
            5.0 | job.sh | mpirun --mca UCX_TLS rc ./a | 1 UCX_TLS -> -x UCX_TLS=rc
            5.0 | job.sh | UCX_TLS=rc~mpirun ./a | 1 UCX_TLS -> export UCX_TLS=rc
            5.0 | job.sh | UCX_WANTED=1~mpirun ./a |
            """);
    }

    @TestFactory
    Stream<DynamicTest> aVariableThatLoses() {
        return RuleCases.of("shadowed-setting", """
            5.0 | ucx.conf | UCX_TLS=rc~UCX_TLS=dc | 1 UCX_TLS
            5.0 | ucx.conf | UCX_SEG_SIZE=8k~UCX_SEG_SIZE=8192 |
            5.0 | job.sh | export MPI_UCX_TLS=dc~export UCX_TLS=rc~mpirun ./a | 2 UCX_TLS
            5.0 | job.sh | export UCX_MAX_RNDV_RAILS=2~export UCX_MAX_RNDV_LANES=4~mpirun ./a | 2 UCX_MAX_RNDV_LANES
            """);
    }

    @Test
    void theFinalValuesAreAsUcxReadsThem() {
        Audit audit = audit("1.18", "ucx.conf", "UCX_RNDV_THRESH=16k\nUCX_PROTO_ENABLE=NO\nUCX_TLS=^tcp\n");

        assertThat(Audits.values(audit))
                .containsExactly("UCX_PROTO_ENABLE=false@2", "UCX_RNDV_THRESH=16384@1", "UCX_TLS=^tcp@3");
    }

    @ParameterizedTest
    @CsvSource({"ucx/1.22.0, 0", "lib/ucx/1.21 gcc/1.14, 0", "UCX/1.14.1-GCCcore-12.3.0, 1", "ucx/1.22 ucx/1.20.1, 1"})
    void aModuleNamesTheVersion(String modules, int faults) {
        Audit audit = Audits.of("5.0", "job.sh", "module load " + modules + "\nmpirun -x UCX_NET_DEVICES=^lo ./a\n");

        assertThat(audit.findings()).hasSize(faults).allMatch(Finding::isSerious);
    }

    @ParameterizedTest
    @CsvSource({"UCX_AFFINITY, NOTE", "UCX_IB_ENABLE_CUDA_AFFINITY, NOTE", "UCX_IB_LS, WARNING"})
    void withoutAVersionOnlyANearMissIsAWarning(String name, Severity severity) {
        assertThat(Audits.of("5.0", "job.sh", "export " + name + "=1\nmpirun ./a\n")
                        .findings())
                .map(Finding::severity)
                .containsExactly(severity);
    }

    @Test
    void moreAdaptersThanTheDefaultCapAreNoted() {
        String list = "export UCX_NET_DEVICES=mlx5_0:1,mlx5_1:1,mlx5_2:1,eth0\n";

        assertThat(audit("1.18", "job.sh", list + "mpirun ./a\n").findings())
                .map(finding -> finding.severity() + " " + finding.rule() + " "
                        + finding.fix().orElseThrow())
                .containsExactly("NOTE rail-cap export UCX_MAX_RNDV_RAILS=3");
        assertThat(audit("1.18", "job.sh", list + "mpirun -x UCX_MAX_RNDV_RAILS=2 ./a\n")
                        .findings())
                .isEmpty();
        assertThat(audit("1.18", "job.sh", list + "mpirun --mca pml ob1 ./a\n").findings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -x UCX_NET_DEVICES=eth0               | ucx-not-used     | UCX_NET_DEVICES=all
            -x UCX_TLS=tcp,self --mca pml ucx     | job-cannot-start | UCX_TLS=all
            """)
    void aListThatKeepsUcxFromTheAdaptersIsLifted(String options, String rule, String fix) {
        String hosts = """
                rails:
                  - {name: eth0, link: 10 Gb/s}
                  - {name: "mlx5_0:1", link: HDR, layer: infiniband}
                """;

        assertThat(audit("1.18", "job.sh", "mpirun " + options + " ./a\n", "hosts.yaml", hosts)
                        .findings())
                .filteredOn(finding -> finding.rule().equals(rule))
                .singleElement()
                .satisfies(finding -> assertThat(finding.fix().orElseThrow()).endsWith(fix));
    }

    @Test
    void aJobThatUcxRefusesIsNotHandedToMxm() {
        Audit audit = Audits.of("4.1", "job.sh", "mpirun -x UCX_RNDV_THRESH=8KiB ./a\n");

        assertThat(audit.judgement().likelyPml()).contains("ob1");
    }

    @Test
    void aDeadInterfaceHarmsNoJobOnRdmaPorts() {
        String host = """
                3: docker0: <NO-CARRIER,BROADCAST,MULTICAST,UP> mtu 1500 state DOWN
                    inet 172.17.0.1/16 scope global docker0
                Infiniband device 'mlx5_0' port 1 status:
                  state: 4: ACTIVE
                  phys state: 5: LinkUp
                  rate: 200 Gb/sec (4X HDR)
                  link_layer: InfiniBand
                """;

        assertThat(Audits.faults(audit("1.18", "job.sh", "mpirun ./a\n", "host.txt", host)))
                .isEmpty();
        assertThat(Audits.faults(
                        audit("1.18", "job.sh", "mpirun --mca pml ob1 --mca btl tcp,self ./a\n", "host.txt", host)))
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"UCX_TLS=tcp,self", "UCX_NET_DEVICES=ib0,eth1"})
    void tcpAloneStopsAForcedUcxOnlyIfTheSiteFileIsKnownNotToAllowIt(String list) {
        String job = "mpirun --mca pml ucx -x " + list + " ./a\n";

        assertThat(Audits.faults(audit("1.18", "job.sh", job))).isEmpty();
        assertThat(Audits.faults(audit("1.18", "job.sh", job, "openmpi-mca-params.conf", "btl = self\n")))
                .containsExactly("job-cannot-start job.sh:1");
        assertThat(audit("1.18", "job.sh", job, "openmpi-mca-params.conf", "pml_ucx_tls = any\n")
                        .findings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1.18, HDR, 4", "1.15, EDR, 2"})
    void theFixThatRestoresUcxIsShownAlthoughUcxThenFallsShort(String version, String lastLink, int ports) {
        String hosts = "rails:\n"
                + IntStream.rangeClosed(1, ports)
                        .mapToObj(n -> "  - {name: 'mlx5_%d:1', layer: infiniband, link: %s}\n"
                                .formatted(n - 1, n == ports ? lastLink : "HDR"))
                        .collect(Collectors.joining());

        assertThat(audit(version, "job.sh", "mpirun -x UCX_RNDV_THRESH=8KiB ./a\n", "hosts.yaml", hosts)
                        .findings())
                .filteredOn(Finding::isSerious)
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.fix()).contains("-x UCX_RNDV_THRESH=8k");
                    assertThat(finding.message()).contains("--fix leaves the change to you");
                });
    }

    @Test
    void theVersionOfUcxMayComeWithoutAnyHardware() {
        String info = "# Library version: 1.15.0\n";

        assertThat(Audits.faults(Audits.of("5.0", "job.sh", "mpirun -x UCX_TLS=rc ./a\n", "ucx.txt", info)))
                .isEmpty();
    }

    @Test
    void aDeviceThatNoHostHasIsReplacedOnlyOnRequest() {
        Audit audit = audit(
                "1.18", "job.sh", "mpirun -x UCX_NET_DEVICES=mlx5_0:1,mlx5_2:1,eth0 ./a\n", "hosts.yaml", TWO_PORTS);

        assertThat(audit.findings())
                .filteredOn(Finding::isSerious)
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.fix()).contains("-x UCX_NET_DEVICES=mlx5_0:1,mlx5_1:1,eth0");
                    assertThat(finding.cure().orElseThrow())
                            .isInstanceOfSatisfying(
                                    Fix.Edit.class,
                                    edit -> assertThat(edit.replacements()).isEmpty());
                });
    }

    @ParameterizedTest
    @CsvSource({
        "btl tcp, missing-self",
        "btl_tcp_if_exclude docker0, loopback-not-excluded",
        "btl_tcp_eager_limit 8, invalid-limits",
        "btl_tcp_if_include eth0 --mca btl_tcp_if_exclude lo, include-exclude-conflict"
    })
    void aFaultOfOb1HarmsNoJobThatUcxCarries(String settings, String rule) {
        String launch = "mpirun --mca " + settings;

        assertThat(Audits.faults(audit("1.18", "job.sh", launch + " --mca pml ob1 ./a\n")))
                .contains(rule + " job.sh:1");
        assertThat(Audits.faults(audit("1.18", "job.sh", launch + " ./a\n", "hosts.yaml", TWO_PORTS)))
                .isEmpty();
        assertThat(Audits.faults(audit("1.18", "job.sh", launch + " -x UCX_NET_DEVICES=mlx5_0:1 ./a\n")))
                .isEmpty();
    }

    private static Audit audit(String ucx, String... namesAndTexts) {
        return Audits.of(
                new AuditOptions(
                        Release.parse("5.0"), null, UcxVersion.parse(ucx), List.of(), Set.of(), HostMemory.UNKNOWN),
                namesAndTexts);
    }
}
