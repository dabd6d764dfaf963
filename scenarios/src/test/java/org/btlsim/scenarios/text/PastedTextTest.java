package org.btlsim.scenarios.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\tRate: 40 ",
                "> > Rate:\u00a040",
                "&gt;&gt; Rate: 40",
                "AB> Rate: 40",
                "| Rate:\t40",
                "\u001b[1;32mRate:\u001b[0m 40\u001b[K",
                "2024-05-01T10:00:00.1234567Z   Rate: 40",
                "[2024-05-01T10:00:00.123Z] Rate: 40"
            })
    void leavesWhatTheToolPrinted(String pasted) {
        assertThat(PastedText.plain(pasted)).isEqualTo("Rate: 40");
    }
}
