package org.btlsim.simulator.units;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeTest {
    @ParameterizedTest
    @CsvSource({
        "1.5 us,1.5e-6",
        "1.5 µs,1.5e-6",
        "1.5μs,1.5e-6",
        "12 usec,12e-6",
        "300 ns,3e-7",
        "2ms,0.002",
        "1 s,1",
        "0 ns,0"
    })
    void readsEachUnit(String text, double seconds) {
        assertThat(Time.parse(text).seconds()).isEqualTo(seconds);
    }

    @ParameterizedTest
    @CsvSource({
        "12,has no unit",
        "12 m,no known unit",
        "1 Ms,no known unit",
        "-1 us,is negative",
        "3601 s,one hour",
        "soon,is not a time"
    })
    void refusesWhatItWouldHaveToGuess(String text, String cause) {
        assertThatThrownBy(() -> Time.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"0,0 s", "3e-7,300 ns", "1.234e-6,1.23 us", "0.0456,45.6 ms", "1234.5,1235 s", "0.0009999,1 ms"})
    void writesThreeDigitsInASuitableUnit(double seconds, String text) {
        assertThat(Time.ofSeconds(seconds)).hasToString(text);
    }

    @Property(seed = "1", tries = 500)
    void readsBackWhatItWritesToThreeDigits(@ForAll @LongRange(min = 1, max = 3_000_000_000_000L) long nanos) {
        double seconds = (double) nanos / 1e9;
        assertThat(Time.parse(Time.ofSeconds(seconds).toString()).seconds())
                .isCloseTo(seconds, withinPercentage(0.501));
    }

    @Test
    void aLostCharacterThatCouldBeASpaceOrAMicroIsRefused() {
        assertThatThrownBy(() -> Time.parse("0.02\uFFFDs")).hasMessageContaining("could be seconds or microseconds");
    }
}
