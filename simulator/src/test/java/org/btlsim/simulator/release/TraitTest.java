package org.btlsim.simulator.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A trait whose range has no end would pass to a new release unread. So a new release fails this test, which lists
 * those traits. Look each up in that release's source, end the ranges that no longer hold, and then name the release
 * here.
 */
class TraitTest {
    private static final List<String> CONFIRMED = List.of(
            "1.4.5 r23711 r23712 1.5.3 1.5.5 1.6.5 1.8.8 1.10.7 2.0.4 2.1.6 3.0.6 3.1.6 4.0.7 4.1.8 5.0.10 6.0.0"
                    .split(" ", 0));

    @ParameterizedTest
    @ValueSource(
            classes = {StripingTrait.class, SettingsTrait.class, MemoryTrait.class, BtlFlag.class, Pml.class, Mtl.class
            })
    void openEndedTraitsAreConfirmedForEachRelease(Class<? extends Trait> traits) {
        Stream<Trait> openEnded = Arrays.<Trait>stream(traits.getEnumConstants())
                .filter(trait -> trait.releases().endsWith(".."));
        List<Release> added = Release.all().stream()
                .filter(release -> !CONFIRMED.contains(release.name()))
                .toList();

        assertThat(openEnded.filter(trait -> added.stream().anyMatch(release -> release.has(trait))))
                .as("traits to confirm in the source of Open MPI %s", added)
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = 22)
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
