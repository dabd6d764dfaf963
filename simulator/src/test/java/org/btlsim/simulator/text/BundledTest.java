package org.btlsim.simulator.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class BundledTest {
    @Test
    void readsCellsByHeadingAndKeepsEmptyOnes() {
        assertThat(Bundled.rows(BundledTest.class, "table.tsv"))
                .extracting(row -> row.text("name") + "=" + row.text("value"))
                .containsExactly("µs=1", "blank=");
    }

    @Test
    void namesAResourceThatIsMissing() {
        assertThatThrownBy(() -> Bundled.text(BundledTest.class, "absent.tsv")).hasMessage("absent.tsv");
    }
}
