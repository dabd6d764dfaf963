package org.btlsim.reports.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.btlsim.reports.document.DataTable;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvRendererTest {
    @Test
    void writesRawNumbersAndBlanksForUnknowns() throws IOException {
        assertThat(row(Size.ofKiB(64), Bandwidth.ofGbps(25), Time.ofSeconds(1.5e-6), -3, 1e10, null, Double.NaN))
                .isEqualTo("65536,25000,0.0000015,-3,10000000000,,");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "node-1     | node-1",
                "=1+1       | '=1+1",
                "@SUM(A1)   | '@SUM(A1)",
                "-x         | '-x",
                "` +1`      | ` '+1`",
                "`\t=1`     | ` '=1`",
                "a;=1       | \"a;'=1\"",
                "say \"a,b\" | \"say \"\"a,b\"\"\""
            })
    void keepsTextFromBecomingAFormulaOrASecondCell(String text, String written) throws IOException {
        assertThat(row(text)).isEqualTo(written);
    }

    private static String row(Object... cells) throws IOException {
        StringWriter out = new StringWriter();
        CsvRenderer.write(new DataTable(List.of("heading"), rows -> rows.add(cells)), out);
        assertThat(out.toString()).startsWith("heading\n").endsWith("\n");
        return out.toString().lines().toList().get(1);
    }
}
