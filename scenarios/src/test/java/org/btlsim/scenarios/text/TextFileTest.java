package org.btlsim.scenarios.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.btlsim.scenarios.yaml.ScenarioReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void everyEncodingAndLineEndReadsAlike(Charset charset, boolean marked) {
        String saved = "côté €\r\nb\rc\n";
        TextFile file = TextFile.of("f", ((marked ? "\uFEFF" : "") + saved).getBytes(charset));

        assertThat(file.lines()).containsExactly("côté €", "b", "c");
        assertThat(file.text()).isEqualTo("côté €\nb\nc\n");
        assertThat(file.raw()).isEqualTo(saved);
        assertThat(file.charset()).isEqualTo(charset);
        assertThat(file.hasByteOrderMark()).isEqualTo(marked);
    }

    @Test
    void aStrayByteSpoilsOnlyItself() {
        byte[] bytes = {'c', 'a', 'f', (byte) 0xC3, (byte) 0xA9, ' ', (byte) 0xB5, 's'};

        assertThat(TextFile.of("f", bytes).text()).isEqualTo("café \uFFFDs");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "link: 25_Gb/s",
                "link: 4×DDR",
                "link:_4x_DDR",
                "link: EDR, bus: PCIe_3_×8",
                "link: EDR,_mtu: 4_KiB",
                "link: EDR, latency: 20 µs",
                "link: EDR, latency: 0.02_µs",
                "link: EDR, latency: 0.6µs",
                "link: EDR, latency: 20_us",
                "link: EDR, latency: 0.00002_s"
            })
    void aScenarioInWindows1252GivesTheSameNumbers(String keys) {
        String saved = ("rails:\n _- {name: eth0, btl: tcp, " + keys + "}\n").replace('_', '\u00a0');

        assertThat(ScenarioReader.read(TextFile.of("f", saved.getBytes(Charset.forName("windows-1252"))))
                        .groups())
                .isEqualTo(ScenarioReader.read(TextFile.of("f", saved)).groups());
    }

    @Test
    void refusesWhatIsNotAText(@TempDir Path folder) {
        assertThatThrownBy(() -> TextFile.of("f", " \n")).hasMessageStartingWith("f: the file is empty");
        assertThatThrownBy(() -> TextFile.of("f", new byte[] {31, -117, 8, 0})).hasMessageContaining("binary");
        assertThatThrownBy(() -> TextFile.read(folder)).hasMessageContaining("is a directory");
        assertThatThrownBy(() -> TextFile.read(folder.resolve("x"))).hasMessageContaining("no such file");
    }

    @Test
    void stopsReadingAnEndlessStream() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 0;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                return length;
            }
        };
        assertThatThrownBy(() -> TextFile.read("f", endless)).hasMessageContaining("limit of 32 MiB");
    }
}
