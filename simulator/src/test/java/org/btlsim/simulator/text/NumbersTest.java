package org.btlsim.simulator.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({"0,0", "0.012345,0.0123", "1.5,1.5", "99.96,100", "54545.45,54545", "1e12,1000000000000", "-2.345,-2.35"
    })
    void keepsThreeDigitsWithoutAnExponent(double value, String text) {
        assertThat(Numbers.brief(value)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"0,0%", "0.0001,<0.1%", "0.615,61.5%", "0.9999,>99.9%", "1,100%", "1.5,150.0%"})
    void neverRoundsAShareToNoneOrAll(double fraction, String text) {
        assertThat(Numbers.percent(fraction)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"999|999", "1000|1,000", "-100|-100", "-123456|-123,456", "64204800|64,204,800"})
    void groupsThousands(long value, String text) {
        assertThat(Numbers.grouped(value)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"1,rail,1 rail", "0,rail,0 rails", "2,switch,2 switches", "2,process,2 processes"})
    void countsNouns(long count, String noun, String text) {
        assertThat(Numbers.count(count, noun)).isEqualTo(text);
    }

    @Test
    void separatesThousandsFromFiveDigitsOn() {
        assertThat(Stream.of(2.5, 1250.0, 9999.6, 12_800_000.0).map(Numbers::readable))
                .containsExactly("2.5", "1250", "10,000", "12,800,000");
    }
}
