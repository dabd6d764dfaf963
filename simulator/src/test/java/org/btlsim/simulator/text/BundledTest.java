package org.btlsim.simulator.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class BundledTest {
    @Test
    void dropsTheHeaderAndKeepsEmptyCells() {
        assertThat(Bundled.rows(BundledTest.class, "table.tsv"))
                .containsExactly(List.of("µs", "1"), List.of("blank", ""));
    }

    @Test
    void namesAResourceThatIsMissing() {
        assertThatThrownBy(() -> Bundled.text(BundledTest.class, "absent.tsv")).hasMessage("absent.tsv");
    }
}
