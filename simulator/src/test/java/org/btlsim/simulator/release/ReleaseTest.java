package org.btlsim.simulator.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseTest {
    private record Ranges(String releases) implements Trait {}

    @ParameterizedTest
    @CsvSource({
        "4.1,4.1.8,4.1.8",
        "4.1.4,4.1.4,4.1.8",
        "v5.0.3,5.0.3,5.0.10",
        "5.0.0rc12,5.0.0,5.0.10",
        "1.10,1.10.7,1.10.7",
        "R23712,r23712,r23712",
        "' 1.6 ',1.6.5,1.6.5",
        "1.5,1.5.5,1.5.5",
        "1.5.0,1.5.0,1.5.3",
        "1.5.3,1.5.3,1.5.3",
        "1.5.4,1.5.4,1.5.5",
        "2.0,2.0.4,2.0.4",
        "3.0.0,3.0.0,3.0.6",
        "5.0.11,5.0.11,5.0.10",
        "6.0.0rc1,6.0.0,6.0.0",
        "5.0.9amzn1,5.0.9,5.0.10",
        "4.1.4-3+b1,4.1.4,4.1.8",
        "4.1.6-7ubuntu2,4.1.6,4.1.8",
        "1.10.7-5.el7,1.10.7,1.10.7",
        "4.1.5rc2-1.2307050,4.1.5,4.1.8",
        "2:4.1.1-7.el9,4.1.1,4.1.8",
        "4.1.5-GCC-12.3.0,4.1.5,4.1.8",
        "4.1.5.1,4.1.5,4.1.8",
        "1.7,1.7.5,1.8.8",
        "1.3.3,1.3.3,1.4.5"
    })
    void usesTheTablesOfItsSeries(String text, String name, String tables) {
        assertThat(Release.parse(text).name()).isEqualTo(name);
        assertThat(Release.parse(text).tablesName()).isEqualTo(tables);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"0.9", "1.9", "4.2", "5.1.0", "6.1.0a1", "7.0", "4.1.4444", "4", "4.1.x", "r1", "latest", ""})
    void refusesASeriesThatWasNeverPublishedAndListsTheRest(String text) {
        assertThatThrownBy(() -> Release.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("r23712, 1.5, 1.6, 1.8, 1.10, 2.0, 2.1, 3.0, 3.1");
    }

    @Test
    void saysWhenItsTablesAreBorrowedOrOfABranch() {
        assertThat(Release.parse("1.7.2").caveat().orElseThrow()).contains("no tables for Open MPI 1.7", "of 1.8.8");
        assertThat(Release.parse("6.0").caveat().orElseThrow()).contains("6.0 is not yet released");
        assertThat(Release.parse("4.1.4-3").caveat()).isEmpty();
    }

    /** Commit 25a8944e09 changed the default from 800 to 0, which means detection. */
    @ParameterizedTest
    @CsvSource({"1.5.0,800,10", "1.5.3,800,10", "1.5.4,0,4"})
    void followsOpenibsChangeWithinOneFive(String release, long bandwidth, long latency) {
        assertThat(Release.parse(release).btl("openib").orElseThrow())
                .extracting(Btl::bandwidth, Btl::latency)
                .containsExactly(bandwidth, latency);
    }

    @ParameterizedTest
    @CsvSource({"tcp,5.0.10", "vader,5.0.10", "openib tcp,4.1.8", "mx openib,1.6.5", "gm,r23712", "mx uct,"})
    void defaultsToTheNewestThatHasEveryBtl(String btls, String expected) {
        assertThat(Release.newestWith(List.of(btls.split(" ", 0))).map(Release::name))
                .isEqualTo(Optional.ofNullable(expected));
    }

    @ParameterizedTest
    @CsvSource({
        "2.1.2..,2.1.2,true",
        "2.1.2..,2.1.1,false",
        "..2.1.2,2.1.2,false",
        "1.8..2.0,1.10,true",
        "..1.6 4.0..,4.1,true",
        "..1.6 4.0..,3.1,false",
        "1.5..1.5.4,r23711,true",
        "r23711..1.5.1,r23712,true",
        "r23711..1.5.1,1.5.0,false",
        "r23711..1.5.1,1.5.1,false",
        "r23711..r23712,r23712,false",
        "..,1.4,true",
        "'',1.4,false"
    })
    void hasTheTraitsOfItsOwnNumber(String ranges, String release, boolean expected) {
        assertThat(Release.parse(release).has(new Ranges(ranges))).isEqualTo(expected);
    }

    @Test
    void takesVaderForSmOnlyFromFive() {
        assertThat(Release.parse("5.0").btl("vader").map(Btl::name)).contains("sm");
        assertThat(Release.parse("4.1").btl("vader").map(Btl::name)).contains("vader");
        assertThat(Release.parse("4.1").btl("sm")).isEmpty();
    }

    @Test
    void hasWholeTablesForEveryRelease() {
        assertThat(Release.all()).isNotEmpty().allSatisfy(release -> {
            assertThat(release.btls()).extracting(Btl::name).contains("self", "tcp");
            assertThat(release.btls()).allMatch(btl -> !btl.source().isBlank());
            assertThat(release.btls()).noneMatch(btl -> btl.kind().equals(BtlKind.of("unheard-of")));
            assertThat(release.parameters().find("btl_tcp_if_include")).isPresent();
        });
    }

    @ParameterizedTest
    @CsvSource({
        "4.1,btl_tcp_links,btl_tcp_links",
        "5.0,btl_vader_eager_limit,btl_sm_eager_limit",
        "4.1,btl_tcp_bandwidth_eth0,btl_tcp_bandwidth_<if>",
        "4.1,btl_tcp_bandwidth_eth0:1,btl_tcp_bandwidth_<if>:<link>",
        "4.1,btl_openib_latency_mlx4_0:2,btl_openib_latency_<dev>:<port>",
        "4.1,btl_tcp_bandwidth_,",
        "4.1,BTL_TCP_LINKS,",
        "5.0,btl_openib_bandwidth,",
        "6.0,btl_uct_mlx5_0_eager_limit,btl_uct_<dev>_eager_limit",
        "6.0,btl_uct_eager_limit,",
        "6.0,btl_uct_mlx5_0_eagre_limit,"
    })
    void findsParametersThroughSynonymsAndPlaceholders(String release, String name, String expected) {
        assertThat(Release.parse(release).parameters().find(name).map(Parameter::name))
                .isEqualTo(Optional.ofNullable(expected));
    }
}
