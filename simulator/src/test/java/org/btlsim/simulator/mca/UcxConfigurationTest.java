package org.btlsim.simulator.mca;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.UcxVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UcxConfigurationTest {
    /** An assignment that starts with "file:" stands in a ucx.conf. */
    private static UcxConfiguration of(String version, String assignments) {
        List<Setting> settings = Arrays.stream(assignments.split(" ", 0))
                .map(text -> Setting.ofVariable(
                        text.replaceAll("^file:|=.*", ""),
                        text.substring(text.indexOf('=') + 1),
                        text.startsWith("file:") ? Layer.SITE_FILE : Layer.ENVIRONMENT,
                        Place.of("job.sh")))
                .toList();
        return new UcxConfiguration(UcxVersion.parse(version), settings);
    }

    @ParameterizedTest
    @CsvSource({
        "UCX_MAX_RNDV_RAILS,     UCX_TLS=rc,                                        2",
        "UCX_MAX_RNDV_RAILS,     UCX_MAX_RNDV_RAILS=3 file:UCX_MAX_RNDV_RAILS=4,    3",
        "UCX_MAX_RNDV_RAILS,     MPI_UCX_MAX_RNDV_RAILS=3 UCX_MAX_RNDV_RAILS=4,     3",
        "UCX_MAX_RNDV_RAILS,     UCX_MPI_MAX_RNDV_RAILS=3,                          2",
        "UCX_MAX_RNDV_RAILS,     UCX_MAX_RNDV_LANES=3,                              3",
        "UCX_MAX_RNDV_RAILS,     UCX_MAX_RNDV_LANES=3 file:UCX_MAX_RNDV_RAILS=4,    4",
        "UCX_RC_VERBS_NUM_PATHS, UCX_IB_NUM_PATHS=3,                                3",
        "UCX_RC_VERBS_NUM_PATHS, UCX_RC_NUM_PATHS=4 UCX_IB_NUM_PATHS=3,             4",
        "UCX_RC_VERBS_NUM_PATHS, MPI_UCX_RC_VERBS_NUM_PATHS=4 UCX_IB_NUM_PATHS=3,   3"
    })
    void theStrongestNameWinsAndThenTheStrongestLayer(String name, String assignments, long expected) {
        assertThat(of("1.18", assignments).value(name)).contains(new UcxValue.Count(expected, ""));
    }

    @Test
    void readsEveryDefaultThatItsTableHolds() {
        for (UcxVersion version : UcxVersion.all()) {
            UcxConfiguration none = new UcxConfiguration(version, List.of());
            assertThat(version.variables().keySet())
                    .filteredOn(name -> none.variable(name).orElseThrow().hasKnownDefault())
                    .filteredOn(name -> none.value(name).orElseThrow() instanceof UcxValue.Invalid)
                    .as("refused in %s", version)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "rc, rc_verbs, true, true", "rc, ud_verbs, false, true", "ib, ud_verbs, true, true",
                "rc_x, rc_verbs, false, false",
        "^rc, ud_verbs, true, true", "^rc, rc_mlx5, false, false", "all, tcp, true, true", "RC, rc_verbs, false, false"
    })
    void expandsTheAliasesOfTransports(String list, String transport, boolean allowed, boolean opened) {
        UcxTransportList transports = UcxTransportList.of(of("1.18", "UCX_TLS=" + list));

        assertThat(List.of(transports.allows(transport), transports.opens(transport)))
                .containsExactly(allowed, opened);
    }

    @ParameterizedTest
    @CsvSource({
        "1.20, mlx5_1:1, true", "1.20, mlx5_1, false", "1.21, mlx5_1, true", "1.20, ^mlx5_0:1, false",
        "1.21, ^mlx5_0, true", "1.21, mlx5_[0-3]:1, false", "1.22, mlx5_[0-3]:1, true", "1.22, mlx5_, false"
    })
    void matchesADeviceAsTheVersionDoes(String version, String list, boolean allowed) {
        assertThat(UcxDeviceList.of(of(version, "UCX_NET_DEVICES=" + list)).allows("mlx5_1:1"))
                .isEqualTo(allowed);
    }
}
