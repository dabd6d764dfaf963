package org.btlsim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.api.Test;

class WarmUpTest {
    /** On its own thread a failure would print a stack trace before every report. */
    @Test
    void itsScenarioIsOneThatTheModelTakes() {
        assertThatCode(WarmUp::useTheModel).doesNotThrowAnyException();
    }

    @Test
    void startsNoThreadForACommandThatSimulatesNothing() {
        assertThat(WarmUp.startFor("explain", "btls").getState()).isEqualTo(Thread.State.NEW);
    }
}
