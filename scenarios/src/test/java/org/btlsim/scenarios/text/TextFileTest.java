package org.btlsim.scenarios.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8, false, UTF_8",
        "UTF-8, true, UTF_8_WITH_MARK",
        "UTF-16LE, true, UTF_16",
        "UTF-16BE, true, UTF_16",
        "windows-1252, false, WINDOWS_1252"
    })
    void everyEncodingAndLineEndReadsAlike(String charset, boolean marked, Encoding encoding) {
        String saved = "côté €\r\nb\rc\n";
        TextFile file = TextFile.of("f", ((marked ? "\uFEFF" : "") + saved).getBytes(Charset.forName(charset)));

        assertThat(file.lines()).containsExactly("côté €", "b", "c");
        assertThat(file.text()).isEqualTo("côté €\nb\nc\n");
        assertThat(file.raw()).isEqualTo(saved);
        assertThat(file.encoding()).isEqualTo(encoding);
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
