package org.btlsim.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportsTest {
    @Test
    void writesNullForWhatIsUnknown() {
        assertThat(json(json -> json.mbps("a", null)
                        .number("b", Double.NaN)
                        .seconds("c", null)
                        .flag("d", null)))
                .isEqualTo("{\"a\":null,\"b\":null,\"c\":null,\"d\":null}");
    }

    @Test
    void writesQuantitiesInTheUnitsOfTheContract() {
        assertThat(json(json -> json.mbps("a", Bandwidth.ofGbps(25))
                        .bytes("b", Size.ofBytes(Long.MAX_VALUE))
                        .object("c", inner -> inner.seconds("d", Time.ofSeconds(0.25)))))
                .isEqualTo("{\"a\":25000,\"b\":9223372036854775807,\"c\":{\"d\":0.25}}");
    }

    @Test
    void keepsEveryDigitOfACountThatADoubleCannotHold() {
        Number count = (1L << 53) + 1;

        assertThat(json(json -> json.number("a", count))).isEqualTo("{\"a\":9007199254740993}");
    }

    @Test
    void givesAFindingOnlyTheKeysThatApply() {
        Finding finding = Finding.error(RuleId.NO_PATH, "No.").withRail("ib0").at(Place.of("--mca"));

        assertThat(json(json -> json.findings(List.of(finding))))
                .isEqualTo("{\"findings\":[{\"rule\":\"no-path\",\"severity\":\"error\",\"message\":\"No.\","
                        + "\"rail\":\"ib0\",\"file\":\"--mca\"}]}");
    }

    @Test
    void namesTheResultOnAChartThatStandsAlone() {
        Report report = Report.of(Document.titled("Two rails").subtitle("Open MPI 5.0")::build, json -> {})
                .withChart(() -> Samples.charts("eth0").get(0));

        assertThat(Reports.toString(report, Format.SVG)).contains(">Two rails · Open MPI 5.0<");
    }

    @Test
    void prefersAVerbatimForm() {
        Report report = bare(json -> {}).withVerbatim(Format.TEXT, () -> "format: 1\n");

        assertThat(Reports.toString(report, Format.TEXT)).isEqualTo("format: 1\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "PNG", "SVG", "SARIF", "YAML", "CONF", "SH"})
    void refusesAFormThatTheResultLacks(Format format) {
        assertThatThrownBy(() -> Reports.write(bare(json -> {}), format, OutputStream.nullOutputStream()))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("this result has no ");
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "JSON", "CSV", "HTML", "PNG", "SVG"})
    void passesOnAFailureToWrite(Format format) {
        String name = "x".repeat(20_000);
        Report report = Samples.report(name).withData(() -> new DataTable(List.of(name), rows -> {}));
        OutputStream fullDisk = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                write(0);
            }
        };

        assertThatThrownBy(() -> Reports.write(report, format, fullDisk))
                .isInstanceOf(IOException.class)
                .hasMessage("No space left on device");
    }

    private static String json(Consumer<Json> fields) {
        return Reports.toString(bare(fields), Format.JSON).replaceAll("\\s", "");
    }

    private static Report bare(Consumer<Json> fields) {
        return Report.of(Document.titled("Nothing")::build, fields);
    }
}
