package org.btlsim.simulator.ucx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.btlsim.simulator.ucx.UcxJobs.findings;
import static org.btlsim.simulator.ucx.UcxJobs.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Tuning;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.units.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UcxRulesTest {
    @ParameterizedTest(name = "{0} in {1} with {2}")
    @CsvSource(delimiter = '|', textBlock = """
            rail-cap             | 1.18 | HDR HDR HDR HDR       |                      | export UCX_MAX_RNDV_RAILS=4
            rail-cap             | 1.13 | NDR NDR               |                      | export UCX_MAX_RNDV_RAILS=4
            rail-cap             | 1.18 | HDR HDR               |                      |
            far-socket           | 1.18 | HDR@21 HDR@21 HDR HDR |                      | export UCX_MAX_RNDV_RAILS=4
            far-socket           | 1.16 | HDR@21 HDR@21 HDR HDR | NUM_PPN=32           | export UCX_MAX_RNDV_RAILS=4 UCX_RNDV_SCHEME=get_zcopy
            far-socket           | 1.18 | HDR@21 HDR            |                      |
            rail-too-slow        | 1.18 | HDR QDR               |                      | export UCX_MULTI_LANE_MAX_RATIO=7
            rail-too-slow        | 1.18 | NDR SDR               |                      |
            device-not-listed    | 1.18 | HDR HDR 25GbE         | NET_DEVICES=mlx5_0:1 | export UCX_NET_DEVICES=mlx5_0:1,mlx5_1:1
            device-not-listed    | 1.18 | HDR 25GbE             | NET_DEVICES=mlx5_0:1 |
            lane-limit           | 1.15 | EDR EDR EDR EDR EDR   | MAX_RNDV_RAILS=8     | use UCX 1.16 or later
            lane-limit           | 1.13 | NDR NDR NDR NDR       | MAX_RNDV_RAILS=8     | export UCX_IB_NUM_PATHS=1
            get-declined         | 1.16 | HDR@21 HDR@21 HDR HDR | NUM_PPN=32 MAX_RNDV_RAILS=4 | export UCX_RNDV_SCHEME=get_zcopy
            get-declined         | 1.18 | HDR@21 HDR@21 HDR HDR | NUM_PPN=32 MAX_RNDV_RAILS=4 |
            tcp-bandwidth-capped | 1.18 | 100GbE 25GbE          |                      | export UCX_TCP_MAX_BW=auto
            tcp-bandwidth-capped | 1.18 | 100GbE 100GbE         |                      |
            weight-mismatch      | 1.15 | HDR EDR               |                      | use UCX 1.16 or later
            weight-mismatch      | 1.18 | HDR EDR               | PROTO_ENABLE=n       | export UCX_PROTO_ENABLE=y
            weight-mismatch      | 1.18 | HDR HDR               | IB_PCI_BW=mlx5_0:100Gbps | export UCX_IB_PCI_BW='*:auto'
            weight-mismatch      | 1.18 | HDR EDR               |                      |
            rail-not-striped     | 1.18 | HDR HDR               | RNDV_THRESH=inf      | export UCX_RNDV_THRESH=256k
            rail-not-striped     | 1.18 | HDR HDR               | RNDV_SCHEME=am       | export UCX_RNDV_SCHEME=get_zcopy
            value-rejected       | 1.18 | HDR HDR               | RNDV_THRESH=8KiB     | export UCX_RNDV_THRESH=8k
            value-misparsed      | 1.18 | 100GbE 25GbE          | TCP_MAX_BW=100Gbps   | export UCX_TCP_MAX_BW=11921MBps
            unknown-parameter    | 1.18 | HDR HDR HDR           | MAX_RNDV_RAIL=3      | export UCX_MAX_RNDV_RAILS=3
            invalid-interface    | 1.18 | HDR HDR               | NET_DEVICES=mlx5_0   | export UCX_NET_DEVICES=mlx5_0:1
            invalid-interface    | 1.18 | HDR                   | NET_DEVICES=mlx4_0:1 | export UCX_NET_DEVICES=mlx5_0:1
            no-path              | 1.18 | HDR                   | TLS=rc_verbs         | export UCX_TLS=all
            job-may-hang         | 1.18 | HDR HDR               | MAX_RNDV_RAILS=0     | export UCX_MAX_RNDV_RAILS=2
            """)
    void findsTheMistakeWithItsFixOrNothing(String rule, String version, String links, String variables, String fix) {
        assertThat(findings(job(version, links, variables), rule))
                .map(finding -> finding.fix().orElse("no fix"))
                .isEqualTo(fix == null ? List.of() : List.of(fix));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void thereIsNoPathIfEitherHostCannotSetUpItsConnections(int narrowed) {
        Scenario job = job("1.18", "HDR", "");
        HostGroup pair = job.groups().get(0);
        List<HostGroup> hosts = new ArrayList<>(List.of(pair.part(0, 1), pair.part(1, 2)));
        Setting list = Setting.ofVariable("UCX_TLS", "rc_verbs", Layer.HOST, pair.place());
        hosts.set(narrowed, hosts.get(narrowed).withSettings(List.of(list)));

        assertThat(findings(job.withGroups(hosts), "no-path"))
                .map(finding -> finding.fix().orElse("no fix"))
                .containsExactly("export UCX_TLS=all");
        Simulation simulation = Simulator.simulate(job.withGroups(hosts), Query.sweep());
        assertThat(simulation.connection().routes()).isEmpty();
        assertThat(simulation.rails().get(0).weight()).hasValue(0);
        assertThat(simulation.rails().get(0).whyIdle().orElseThrow())
                .endsWith(narrowed == 0 ? "to set up its connections" : "has no way to connect in return");
    }

    @Test
    void theFarSocketIsOnlyANoteOnAFullHost() {
        assertThat(findings(UcxJobs.withRanksOnEachHost(job("1.18", "HDR@21 HDR@21 HDR HDR", ""), 16), "far-socket"))
                .map(Finding::severity)
                .containsExactly(Severity.NOTE);
    }

    @Test
    void stridedMessagesNeedEagerRails() {
        assertThat(Simulator.simulate(job("1.18", "HDR HDR", ""), Query.sweep().withDatatype(Datatype.STRIDED))
                        .findings())
                .filteredOn(Finding::isSerious)
                .map(finding -> finding.fix().orElseThrow())
                .containsExactly("export UCX_MAX_EAGER_RAILS=2");
    }

    /** Two members of 100 Gb/s, less RoCE's headers. */
    @Test
    void aBondedRocePortHasAPathOnEachMember() {
        Rail bond = Rail.rdmaPort("mlx5_bond_0:1", LinkLayer.ROCE, Link.parse("100 Gb/s"), Place.of("s.yaml"))
                .members(2)
                .build();

        assertThat(UcxJobs.simulate(job("1.18", List.of(bond), "")).trial().mbps())
                .isBetween(180_000.0, 200_000.0);
        assertThat(UcxJobs.simulate(job("1.18", List.of(bond), "MAX_RNDV_RAILS=1"))
                        .trial()
                        .mbps())
                .isBetween(90_000.0, 100_000.0);
    }

    @Test
    void aFallBackToOb1OnPortsAloneDoesNotClaimThatRealHostsAbort() {
        Scenario job = job("1.18", "HDR HDR", "RNDV_THRESH=8KiB")
                .withRelease(Release.parse("4.1"))
                .withMca("pml", "ucx,ob1");

        assertThat(findings(job, "no-path")).singleElement().satisfies(finding -> {
            assertThat(finding.message()).contains("IP interface", "over TCP");
            assertThat(finding.fix()).isEmpty();
        });
        assertThat(findings(job.withMca("btl", "^tcp"), "no-path").get(0).message())
                .contains("so the job aborts");
    }

    @Test
    void aVariableCountsInTheListOfMpirunButNotAsAParameter() {
        Scenario job = job("1.18", "HDR HDR HDR HDR", "");

        assertThat(UcxJobs.split(job.withMca("mca_base_env_list", "A=1;UCX_MAX_RNDV_RAILS=4")))
                .hasSize(4);
        assertThat(findings(job.withMca("UCX_MAX_RNDV_RAILS", "4"), "setting-ignored"))
                .hasSize(1);
    }

    @Test
    void aRatioBelowOneIsNamedAsTheCause() {
        assertThat(findings(job("1.16", "HDR HDR", "MULTI_LANE_MAX_RATIO=0.5"), "idle-rail")
                        .get(0)
                        .message())
                .contains("UCX_MULTI_LANE_MAX_RATIO");
    }

    @Test
    void theVerdictCountsTheRails() {
        assertThat(UcxJobs.simulate(job("1.18", "HDR HDR HDR HDR 25GbE", "")).verdict())
                .containsExactly("Large messages reach 50% of what these rails can carry: UCX uses two of the four.");
    }

    @Test
    void tuningCombinesTheVariablesThatNeedEachOther() {
        Tuning tuning = Simulator.tune(job("1.16", "HDR@21 HDR@21 HDR HDR", "NUM_PPN=32"), Query.sweep());

        assertThat(tuning.variables()).isEqualTo(Map.of("UCX_MAX_RNDV_RAILS", "4", "UCX_RNDV_SCHEME", "get_zcopy"));
    }
}
