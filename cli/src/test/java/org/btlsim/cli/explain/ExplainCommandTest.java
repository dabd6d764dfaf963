package org.btlsim.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                      | low-memlock
            btls                                    | In the wrong unit: uct.
            btls                                    | openib 800 correct wrong unit 800 fits SDR
            btls --openmpi r23712                   | In the wrong unit: gm, mx, ofud, openib, udapl.
            btls --openmpi 4.1.4                    | Open MPI 4.1.4 (figures of 4.1.8)
            low-memlock                             | * soft memlock unlimited
            btl_tcp_links                           | Type uint, default 1.
            btl_<btl>_latency                       | It is only ever compared.
            OMPI_MCA_btl_tcp_bandwidth_eth0         | in Mb/s
            btl_openib_allow_ib                     | 4.0.7 to 4.1.8 bool false 5.0.10 to 6.0.0 absent
            btl_openib_allow_ib --openmpi 5.0       | Open MPI 5.0.10 does not have it
            btl_vader_eager_limit                   | Also named btl_sm_eager_limit.
            btl_tcp_sndbuf                          | btlsim has no advice on it
            ''                                      | UCX_NET_DEVICES
            UCX_MAX_RNDV_RAILS                      | Type uint, default 2.
            MPI_UCX_MAX_RNDV_LANES                  | The most lanes that one large message is striped over.
            UCX_PROTO_ENABLE                        | 1.13 to 1.15 bool n 1.16 to 1.22 bool y
            UCX_TCP_MAX_BW --ucx 1.13               | UCX 1.13 does not have it
            UCX_RC_VERBS_SEG_SIZE                   | UCX reads UCX_RC_SEG_SIZE, then UCX_IB_SEG_SIZE.
            """)
    void explainsEachKindOfTopic(String words, String expected) {
        Run run = Run.of((Object[]) ("explain " + words).strip().split(" ", 0));
        assertThat(run.out().replaceAll("\\s+", " ")).contains(expected);
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "btl_tcp_bandwith, btl_tcp_bandwidth",
        "low-memlok, low-memlock",
        "BTLS, btls",
        "UCX_MAX_RNDV_RAIL, UCX_MAX_RNDV_RAILS",
        "BTL_TCP_LINKS, btl_tcp_links"
    })
    void offersTheNearestTopic(String typed, String meant) {
        Run run = Run.of("explain", typed);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("did you mean " + meant + "?");
    }

    @Test
    void keepsEachItemOfARulesListOnItsOwnLine() {
        assertThat(Run.of("explain", "job-cannot-start").out().lines().map(String::strip))
                .contains("- An eager limit is smaller than ob1's header.", "- Two hosts choose different PMLs.");
    }

    @Test
    void givesAParametersFactsAsJson() {
        assertThat(Run.of("explain", "btl_tcp_eager_limit", "--openmpi", "4.1", "--format", "json")
                        .json())
                .containsEntry("exists", true)
                .containsEntry("type", "size_t")
                .containsEntry("default", "65536")
                .containsEntry("findings", List.of());
    }
}
