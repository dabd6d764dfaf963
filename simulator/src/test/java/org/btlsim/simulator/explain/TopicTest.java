package org.btlsim.simulator.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Bundled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TopicTest {
    static List<Release> releases() {
        return Stream.concat(
                        Release.all().stream(),
                        Stream.of("1.4.0", "3.1.4", "4.0.2", "4.0.3").map(Release::parse))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void judgesEachBtlOfAReleaseOnce(Release release) {
        assertThat(BandwidthVerdict.allOf(release))
                .extracting(BandwidthVerdict::btl)
                .containsExactlyInAnyOrderElementsOf(release.btls());
    }

    @ParameterizedTest
    @CsvSource({
        "r23711,mx,SOUND", "r23712,mx,WRONG_UNIT", "1.6,mx,SOUND", "r23712,openib,WRONG_UNIT", "1.6,openib,SOUND",
        "1.4,sm,WRONG_UNIT", "r23711,sm,SOUND", "2.1,tcp,DOUBTFUL", "3.1,tcp,SOUND", "5.0,uct,WRONG_UNIT"
    })
    void changesItsVerdictWithTheSource(String release, String btl, BandwidthVerdict.Kind kind) {
        assertThat(BandwidthVerdict.allOf(Release.parse(release)))
                .filteredOn(verdict -> verdict.btl().name().equals(btl))
                .extracting(BandwidthVerdict::kind)
                .containsExactly(kind);
    }

    @Test
    void findsWhereTheSourceDisagreesWithTheListOf2010() {
        assertThat(ListedIn2010.all())
                .filteredOn(ListedIn2010::disagrees)
                .extracting(listed -> listed.source().btl().name())
                .containsExactly("elan", "openib", "sctp", "tcp");
    }

    @Test
    void showsAParameterAsTheNewestPublishedReleaseHasIt() {
        assertThat(ParameterFacts.of("btl_tcp_bandwidth")
                        .orElseThrow()
                        .newest()
                        .release()
                        .series())
                .isEqualTo("5.0");
        assertThat(ParameterFacts.of("btl_uct_connection_domains")
                        .orElseThrow()
                        .newest()
                        .release()
                        .series())
                .isEqualTo("6.0");
    }

    @Test
    void reachesEachPieceOfAdviceThroughARealParameter() {
        assertThat(ParameterFacts.explained()).isNotEmpty().allSatisfy(advice -> {
            assertThat(ParameterFacts.of(advice.name().replace("<btl>", "tcp"))
                            .orElseThrow()
                            .explanation())
                    .isEqualTo(advice);
            assertThat(advice.why()).isNotEmpty();
            assertThat(advice.bad()).isNotNull().isNotEqualTo(advice.good());
        });
    }

    @Test
    void usesOnlyRealParametersInItsAdvice() {
        Set<String> named = Pattern.compile("\\b(?:btl|pml|mpi)_[a-z0-9]+_[\\w:]*\\w")
                .matcher(Bundled.text(ParameterFacts.class, "parameters.md"))
                .results()
                .map(match -> match.group())
                .collect(Collectors.toSet());
        assertThat(named).isNotEmpty().allMatch(name -> ParameterFacts.of(name).isPresent());
    }
}
