package org.btlsim.simulator.units;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            25 Gb/s      | 25000
            25Gbps       | 25000
            25 Gbit/s    | 25000
            25 gbits/sec | 25000
            1250 MB/s    | 10000
            1250 MBps    | 10000
            1 GByte/s    | 8000
            1.2 GiB/s    | 10307.9215104
            203.17 Mb/s  | 203.17
            1e4 Mb/s     | 10000
            500 kb/s     | 0.5
            1000000 b/s  | 1
            1.6 Tb/s     | 1600000
            25GbE        | 25000
            2.5 GbE      | 2500
            10GigE       | 10000
            4x DDR       | 16000
            4xDDR        | 16000
            4× QDR       | 32000
            QDR 4X       | 32000
            1x SDR       | 2000
            12x QDR      | 96000
            FDR10        | 40000
            FDR-10       | 40000
            FDR          | 54545.454545
            EDR          | 100000
            edr          | 100000
            HDR100       | 100000
            HDR          | 200000
            NDR200       | 200000
            XDR          | 800000
            """)
    void readsRatesAndLinkNames(String text, double mbps) {
        assertThat(Link.parse(text).rate().toMbps()).isCloseTo(mbps, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"25\u00a0Gb/s", "25\u202fGb/s", " 25 \t Gb/s "})
    void takesAnySpaceForASpace(String text) {
        assertThat(Link.parse(text).rate()).isEqualTo(Bandwidth.ofGbps(25));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            25000        | has no unit
            10 gb/s      | bits or bytes
            10 mbps      | bits or bytes
            10 GBPS      | bits or bytes
            10 gib/s     | bits or bytes
            10G          | bits or bytes
            10 Gb        | bits or bytes
            2,5 Gb/s     | the comma
            1,250 MB/s   | the comma
            1 250 MB/s   | has a space in it
            -1 Gb/s      | is negative
            0 Gb/s       | outside the limits
            1e99 Gb/s    | outside the limits
            10 Gb/min    | no known unit
            fast         | is not a rate
            NaN Gb/s     | is not a rate
            ''           | is not a rate
            3x DDR       | not an InfiniBand link
            HDR150       | not an InfiniBand link
            4x HDR100    | not an InfiniBand link
            4x DDR 12x   | not an InfiniBand link
            """)
    void refusesWhatItWouldHaveToGuess(String text, String cause) {
        assertThatThrownBy(() -> Link.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void namesARateAfterTheUsualWidth() {
        assertThat(Link.parse("100 Gb/s").named()).hasToString("4x EDR");
        assertThat(Link.parse("HDR100").named()).hasToString("2x HDR");
        assertThat(Link.parse("7 Gb/s").named()).hasToString("7 Gb/s");
    }

    @Test
    void readsBackEveryNameThatItWrites() {
        for (Lane lane : Lane.values()) {
            for (int width : List.of(1, 2, 4, 8, 12)) {
                assertThat(Link.parse(Link.of(width, lane).toString())).isEqualTo(Link.of(width, lane));
            }
        }
    }

    @Property(seed = "1", tries = 500)
    void readsBackEveryRateThatItWrites(@ForAll @LongRange(min = 1, max = 100_000_000_000_000L) long bitsPerSecond) {
        Link link = Link.of(new Bandwidth((double) bitsPerSecond));
        assertThat(Link.parse(link.toString())).isEqualTo(link);
    }
}
