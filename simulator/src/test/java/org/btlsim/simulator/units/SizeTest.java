package org.btlsim.simulator.units;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizeTest {
    @ParameterizedTest
    @CsvSource({
        "0,0",
        "65536,65536",
        "512 B,512",
        "2 bytes,2",
        "64KiB,65536",
        "64 kib,65536",
        "64Ki,65536",
        "64k,65536",
        "64K,65536",
        "2m,2097152",
        "1g,1073741824",
        "1.5 MiB,1572864",
        "1 TiB,1099511627776",
        "1 kB,1000",
        "1 KB,1000",
        "1 MB,1000000",
        "2 GB,2000000000",
        "1\u00a0MB,1000000",
        "1e6,1000000",
        "9223372036854775807,9223372036854775807"
    })
    void readsBinaryAndDecimalUnits(String text, long bytes) {
        assertThat(Size.parse(text).bytes()).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 Mb                | bits or bytes
            64kb                | bits or bytes
            1,024               | the comma
            1.5                 | whole number of bytes
            -1                  | is negative
            9223372036854775808 | 8 EiB
            8192 PiB            | 8 EiB
            64 pages            | no known unit
            0x10                | no known unit
            KiB                 | is not a size
            ''                  | is not a size
            """)
    void refusesWhatItWouldHaveToGuess(String text, String cause) {
        assertThatThrownBy(() -> Size.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "0,0 B,0 B",
        "4024,4024 B,3.93 KiB",
        "65536,64 KiB,64 KiB",
        "64204800,62700 KiB,61.2 MiB",
        "1048575,1048575 B,1 MiB"
    })
    void writesExactlyOrRounded(long bytes, String exact, String rounded) {
        assertThat(Size.ofBytes(bytes)).hasToString(exact);
        assertThat(Size.ofBytes(bytes).toRoundedString()).isEqualTo(rounded);
    }

    @Property(seed = "1", tries = 500)
    void readsBackWhatItWrites(
            @ForAll @LongRange(max = Long.MAX_VALUE) long bits, @ForAll @IntRange(max = 62) int zeros) {
        Size size = Size.ofBytes(bits >> zeros << zeros);
        assertThat(Size.parse(size.toString())).isEqualTo(size);
    }
}
