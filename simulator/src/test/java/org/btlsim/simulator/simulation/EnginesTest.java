package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.ucx.UcxJobs;
import org.btlsim.simulator.units.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The priorities are those of pml_ucx_component.c, common_ucx.c and the MTLs' components. */
class EnginesTest {
    private static final Place FILE = new Place("s.yaml", 1);
    private static final String FOUR = "mlx5_0:1 mlx5_1:1 mlx5_2:1 mlx5_3:1";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Mellanox                       | 5.0   | mlx5_0:1              |                                  | ucx
            priority 5 up to 3.0           | 3.0   | mlx5_0:1              | pml=ob1,ucx                      | ob1
            any hardware in 3.1            | 3.1   | eth0                  |                                  | ucx
            any hardware in 4.0.5          | 4.0.5 | eth0                  |                                  | ucx
            tested from 4.0.6              | 4.0.6 | eth0                  |                                  | ob1
            any hardware in 4.1.0          | 4.1.0 | eth0                  |                                  | ucx
            tested from 4.1.1              | 4.1.1 | eth0                  |                                  | ob1
            tcp with one half passed       | 5.0   | eth0                  | pml_ucx_tls=any                  | ob1
            tcp with both halves passed    | 5.0   | eth0                  | pml_ucx_tls=any pml_ucx_devices=any | ucx
            19 is enough without ob1       | 5.0   | eth0                  | pml_ucx_tls=any pml=^ob1         | ucx
            the driver and not the name    | 5.0   | rocep1s0:1=MT4119     |                                  | ucx
            another make by a Mellanox name| 5.0   | mlx5_0:1=BCM57508     |                                  | ob1
            Broadcom                       | 5.0   | bnxt_re0:1            |                                  | ob1
            Broadcom by its driver         | 5.0   | bnxt_re0:1            | pml_ucx_devices=bnxt*            | ucx
            Debian's parameter file        | 4.1   | mlx5_0:1              | pml=^ucx                         | ob1
            ob1 raised                     | 5.0   | mlx5_0:1              | pml_ob1_priority=100             | ob1
            ucx lowered                    | 5.0   | mlx5_0:1              | pml_ucx_priority=10              | ob1
            only tcp left                  | 5.0   | mlx5_0:1 eth0         | UCX_TLS=tcp                      | ob1
            a malformed value              | 5.0   | mlx5_0:1              | UCX_RNDV_THRESH=8KiB             | ob1
            a device without its port      | 5.0   | mlx5_0:1              | UCX_NET_DEVICES=mlx5_0           | ob1
            Omni-Path                      | 5.0   | hfi1_0:1              |                                  | cm
            EFA                            | 5.0   | efa_0:1               |                                  | cm
            an MTL below ucx               | 5.0   | mlx5_0:1              | mtl=ofi                          | ucx
            """)
    void theHighestPriorityWins(String why, String release, String rails, String settings, String pml) {
        assertThat(UcxJobs.simulate(job(release, rails, settings))
                        .connection()
                        .pml()
                        .likely())
                .as(why)
                .isEqualTo(pml);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            eth0     | pml=ucx                        | none of the transports
            eth0     | pml=^ob1                       | none of the transports
            mlx5_0:1 | pml=ucx UCX_RNDV_THRESH=8KiB   | refuses "8KiB"
            mlx5_0:1 | pml=ucx UCX_NET_DEVICES=mlx5_0 | no device
            """)
    void aForcedUcxThatCannotStartStopsTheJob(String rails, String settings, String cause) {
        Simulation simulation = UcxJobs.simulate(job("5.0", rails, settings));

        assertThat(simulation.runs()).isFalse();
        assertThat(simulation.verdict().get(0))
                .startsWith("The job cannot start.")
                .contains(cause);
    }

    @Test
    void usingUcxIsNoWarning() {
        assertThat(UcxJobs.simulate(job("5.0", "mlx5_0:1 mlx5_1:1", "pml=ucx")).findings())
                .noneMatch(Finding::isSerious);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.0 | every rank gets the first NIC, efa_0:1
            5.0 | ranks take efa_1:1 and efa_2:1 in turn
            """)
    void underCmARankGetsOneNic(String release, String words) {
        Simulation simulation = UcxJobs.simulate(job(release, "efa_0:1@21 efa_1:1 efa_2:1", "pml=cm"));

        assertThat(simulation.verdict().get(0)).contains(words);
        assertThat(simulation.messages()).isEmpty();
    }

    @Test
    void aLikelyUcxIsToldWithWhatItWouldDo() {
        List<Rail> ports = List.of(FOUR.split(" ", 0)).stream()
                .map(name ->
                        Rail.builder(name, "openib", Link.parse("HDR"), FILE).build())
                .toList();
        Simulation simulation = UcxJobs.simulate(Scenario.ofRails("test", ports, FILE));

        assertThat(simulation.verdict().get(0)).startsWith("ucx would probably").contains("two of the four");
        assertThat(simulation.runs()).as("only ob1 lacks a path").isTrue();
    }

    @ParameterizedTest
    @CsvSource({"pml=^ucx, pml, ucx", "UCX_RNDV_THRESH=256KiB, UCX_RNDV_THRESH, 256k"})
    void tuneMendsWhatKeepsTheJobFromUcx(String mistake, String name, String value) {
        Tuning tuning = Simulator.tune(job("5.0", FOUR, mistake), Query.sweep());

        assertThat(tuning.fix().all()).isEqualTo(Map.of(name, value, "UCX_MAX_RNDV_RAILS", "4"));
    }

    @Test
    void tuneKeepsAnOb1ThatWasAskedFor() {
        assertThat(Simulator.tune(job("5.0", FOUR, "pml=ob1"), Query.sweep())
                        .fix()
                        .all())
                .doesNotContainKeys("pml", "UCX_MAX_RNDV_RAILS");
    }

    /** Open MPI is built with UCX. A rail is a name, with any "=model" or "@distance"; one with a colon is a port. */
    private static Scenario job(String release, String rails, String settings) {
        List<Rail> list = new ArrayList<>();
        for (String word : rails.split(" ", 0)) {
            String[] parts = word.split("[=@]", 0);
            Rail.Builder rail = word.contains(":")
                    ? Rail.rdmaPort(parts[0], LinkLayer.INFINIBAND, Link.parse("EDR"), FILE)
                    : Rail.builder(parts[0], "tcp", Link.parse("10 Gb/s"), FILE);
            list.add(rail.device(word.contains("=") ? parts[1] : null)
                    .numaDistance(word.contains("@") ? Integer.parseInt(parts[1]) : Rail.LOCAL)
                    .build());
        }
        Scenario scenario = Scenario.ofRails("test", list, FILE)
                .withRelease(Release.parse(release))
                .withUcx("1.18");
        for (String setting : settings == null ? new String[0] : settings.split(" ", 0)) {
            String[] halves = setting.split("=", 2);
            scenario = setting.startsWith("UCX_")
                    ? scenario.withEnv(halves[0], halves[1])
                    : scenario.withMca(halves[0], halves[1]);
        }
        return scenario;
    }
}
