package org.btlsim.simulator.ucx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.btlsim.simulator.ucx.UcxJobs.simulate;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.engine.EngineContract;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Evidence;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UcxEngineTest extends EngineContract {
    private static final List<String> VARIABLES = List.of(
            "MAX_RNDV_RAILS=3",
            "MAX_EAGER_RAILS=2",
            "RNDV_THRESH=8k",
            "PROTO_ENABLE=n",
            "NUM_PPN=32",
            "RNDV_SCHEME=put_zcopy",
            "MULTI_LANE_MAX_RATIO=1.5");

    @Override
    protected Pml engine() {
        return Pml.UCX;
    }

    @Override
    protected Scenario job(Random random) {
        List<String> links = random.nextInt(3) == 0
                ? List.of("10GbE", "25GbE", "100GbE")
                : List.of("FDR", "EDR", "HDR", "HDR", "HDR@21", "NDR");
        return UcxJobs.job(
                "1." + (13 + random.nextInt(10)),
                Stream.generate(() -> links.get(random.nextInt(links.size())))
                        .limit(2 + random.nextInt(4))
                        .collect(Collectors.joining(" ")),
                VARIABLES.stream().filter(each -> random.nextInt(5) == 0).collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1.18 | HDR HDR HDR    |                       | 2 | RAIL_CAP       | UCX_MAX_RNDV_RAILS is 2 by default",
                "1.15 | HDR HDR        | MAX_RNDV_LANES=1      | 1 | RAIL_CAP       | UCX_MAX_RNDV_LANES is 1",
                "1.13 | NDR NDR        |                       | 1 | RAIL_CAP       | mlx5_0:1 takes 2 lanes",
                "1.18 | HDR@21 HDR HDR |                       | 0 | FAR_SOCKET     | NUMA distance 21",
                "1.18 | HDR QDR        |                       | 1 | TOO_SLOW       | UCX_MULTI_LANE_MAX_RATIO is 4 by",
                "1.13 | HDR QDR        |                       | 1 | TOO_SLOW       | UCX_MULTI_LANE_MAX_RATIO is 4 by",
                "1.15 | EDR EDR EDR EDR EDR | MAX_RNDV_RAILS=8 | 4 | LANE_LIMIT     | at most four adapters",
                "1.18 | HDR HDR        | NET_DEVICES=mlx5_1:1  | 0 | INTERFACE_LIST | UCX_NET_DEVICES is mlx5_1:1",
                "1.18 | HDR 25GbE      | TLS=rc                | 1 | TRANSPORT_LIST | UCX_TLS is rc",
                "1.18 | HDR 25GbE      |                       | 1 | OUTRANKED    | prefers the RDMA ports",
                "1.18 | HDR HDR        | RNDV_THRESH=inf       | 1 | PROTOCOL       | stay eager",
                "1.18 | HDR HDR        | RNDV_SCHEME=am        | 1 | PROTOCOL       | UCX_RNDV_SCHEME is am",
                "1.18 | HDR HDR        | MIN_RNDV_CHUNK_SIZE=1g | 1 | PROTOCOL      | UCX_MIN_RNDV_CHUNK_SIZE is 1g",
                "1.18 | HDR HDR        | TLS=ud                | 1 | PROTOCOL       | neither put nor get over ud_"
            })
    void saysWhyARailIsIdle(String version, String links, String variables, int rail, Idle.Reason reason, String why) {
        Side sender =
                simulate(UcxJobs.job(version, links, variables)).connection().sender();

        Idle idle = sender.idle(sender.rails().get(rail)).orElseThrow();

        assertThat(idle.reason()).isEqualTo(reason);
        assertThat(idle.why()).contains(why);
    }

    /** RC costs 1 ns for each rank of the job, DC 60 ns, and UD 30 ns with 2 x 30 ns more overhead than rc_verbs. */
    @ParameterizedTest
    @CsvSource({
        "          , 1,   , rc_verbs, rget, SOFTWARE_ADAPTERS",
        "MT4123    , 1,   , rc_mlx5,  rget, FROM_SOURCE",
        "          , 1, TLS=rc_x, rc_mlx5, rget, FROM_SOURCE",
        "MT4123    , 29,  , rc_mlx5,  rget, FROM_SOURCE",
        "MT4123    , 31,  , dc_mlx5,  rget, FROM_SOURCE",
        "          , 200, , dc_mlx5,  rget, FROM_SOURCE",
        "ConnectX-3, 40,  , rc_verbs, rget, SOFTWARE_ADAPTERS",
        "ConnectX-3, 50,  , ud_verbs, rget, FROM_SOURCE",
        "ConnectX-3, 150, , ud_verbs, copy, FROM_SOURCE"
    })
    void picksTheTransportByTheAdapterAndTheJobsSize(
            String device, int ranks, String variables, String transport, String protocol, Evidence evidence) {
        Rail port = UcxJobs.job("1.18", "FDR", "").host(0).rails().get(0).toBuilder()
                .device(device)
                .build();

        Simulation simulation =
                simulate(UcxJobs.withRanksOnEachHost(UcxJobs.job("1.18", List.of(port), variables), ranks));

        assertThat(UcxConnection.of(simulation.connection())
                        .sending()
                        .first()
                        .pair()
                        .transport()
                        .label())
                .isEqualTo(transport);
        assertThat(simulation.messages().get(0).protocol().label()).isEqualTo(protocol);
        assertThat(simulation.connection().evidence()).isEqualTo(evidence);
    }

    @Test
    void theNewerAdapterWinsATie() {
        List<Rail> ports = UcxJobs.job("1.18", "EDR EDR", "").host(0).rails();
        List<Rail> rails = List.of(
                ports.get(0).toBuilder().device("ConnectX-5").build(),
                ports.get(1).toBuilder().device("ConnectX-6").build());

        assertThat(UcxJobs.split(UcxJobs.job("1.18", rails, "MAX_RNDV_RAILS=1")))
                .containsOnlyKeys("mlx5_1:1");
    }

    @Test
    void dcAtNdrSpeedKeepsItsFirstLaneForSmallMessages() {
        LaneTable table = UcxConnection.of(
                        simulate(UcxJobs.job("1.17", "NDR", "TLS=dc")).connection())
                .sending();

        assertThat(table.lanes()).map(UcxLane::isBulk).containsExactly(false, true, true);
    }

    /** As real UCX 1.18 did: RC sets up its connections over UD or tcp. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"rc_verbs | false", "rc_verbs,tcp | true", "^ud | true", "rc_v | true"})
    void rcNeedsAnotherTransportToConnect(String list, boolean hasPath) {
        assertThat(simulate(UcxJobs.job("1.18", "HDR 10GbE", "TLS=" + list))
                        .connection()
                        .hasPath())
                .isEqualTo(hasPath);
    }

    @ParameterizedTest
    @CsvSource({
        "1.13, HDR HDR, ''",
        "1.18, HDR HDR, ''",
        "1.20, HDR HDR, RNDV_THRESH=inf MAX_EAGER_RAILS=2",
        "1.18, 25GbE 25GbE, ''"
    })
    void halvesAPebibyte(String version, String links, String variables) {
        Size huge = Size.ofBytes(1L << 50);

        Message message = Simulator.simulate(
                        UcxJobs.job(version, links, variables), Query.sweep().withSizes(List.of(huge)))
                .messages()
                .get(0);

        assertThat(message.bytes().values()).hasSize(2).allMatch(bytes -> Math.abs(bytes.bytes() - (1L << 49)) < 8256);
    }
}
