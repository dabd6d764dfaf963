package org.btlsim.simulator.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BadInputExceptionTest {
    private final BadInputException refusal = new BadInputException("it has no unit", "add one");

    @Test
    void readsPlaceThenCauseThenRemedy() {
        assertThat(refusal).hasMessage("it has no unit; add one");
        assertThat(refusal.at(new Place("a.yaml", 3))).hasMessage("a.yaml:3: it has no unit; add one");
        assertThat(refusal.at(Place.of("--rail"))).hasMessage("--rail: it has no unit; add one");
    }

    @Test
    void keepsThePlaceThatItWasGivenFirst() {
        Place line = new Place("a.yaml", 3);
        assertThat(refusal.at(line).at(Place.of("a.yaml")).place()).contains(line);
    }
}
