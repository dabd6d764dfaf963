package org.btlsim.simulator.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A trait whose range has no end would pass to a new release unread. So a new release fails this test, which lists
 * those traits. Look each up in that release's source, end the ranges that no longer hold, and then raise the number
 * here.
 */
class TraitTest {
    @ParameterizedTest
    @CsvSource({
        "org.btlsim.simulator.release.StripingTrait, 6.0.0",
        "org.btlsim.simulator.release.SettingsTrait, 6.0.0",
        "org.btlsim.simulator.release.MemoryTrait, 6.0.0"
    })
    void openEndedTraitsAreConfirmedForTheNewestRelease(Class<? extends Trait> traits, String confirmed) {
        Stream<Trait> openEnded = Arrays.<Trait>stream(traits.getEnumConstants())
                .filter(trait -> trait.releases().endsWith(".."));
        List<Release> newer = Release.all().stream()
                .filter(release -> Version.parse(release.name()).compareTo(Version.parse(confirmed)) > 0)
                .toList();

        assertThat(openEnded.filter(trait -> newer.stream().anyMatch(release -> release.has(trait))))
                .as("traits to confirm in the source of Open MPI %s", newer)
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource("22")
    void openEndedTraitsAreConfirmedForTheNewestUcx(int confirmedMinor) {
        List<UcxVersion> newer = UcxVersion.all().stream()
                .filter(version -> version.minor() > confirmedMinor)
                .toList();

        assertThat(Arrays.stream(UcxTrait.values())
                        .filter(trait -> newer.stream().anyMatch(version -> version.has(trait))))
                .as("traits to confirm in the source of UCX %s", newer)
                .isEmpty();
    }
}
