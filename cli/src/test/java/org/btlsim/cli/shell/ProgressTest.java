package org.btlsim.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static final long SECOND = 1_000_000_000;

    private final List<String> lines = new ArrayList<>();

    @Test
    void tellsOfEachTenthOnceARunHasProvedLong() {
        Progress progress = new Progress("of the stripes have arrived", lines::add, () -> true, 0);
        progress.report(0.11, SECOND);
        progress.report(0.25, 2 * SECOND);
        progress.report(0.27, 4 * SECOND);
        progress.report(0.5, 5 * SECOND);
        progress.report(1, 9 * SECOND);
        assertThat(lines)
                .containsExactly("btlsim: 25% of the stripes have arrived", "btlsim: 50% of the stripes have arrived");
    }

    @Test
    void saysNothingToAPipe() {
        new Progress("", lines::add, () -> false, 0).report(0.5, 9 * SECOND);
        assertThat(lines).isEmpty();
    }
}
