package org.btlsim.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The curves are published or recorded; index.tsv credits each, and gives its points and its peak. */
class FitCommandTest {
    private static final Path CURVES = Path.of("src/test/resources/curves");
    private static final String OF_2006 = "osu-bibw-2006.txt";

    record Listed(String file, int table, int points, double peakMbps, boolean smooth) {}

    static List<Listed> index() throws IOException {
        List<String> lines = Files.readAllLines(CURVES.resolve("index.tsv"));
        List<Listed> listed = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            int before = (int) listed.stream()
                    .filter(other -> other.file().equals(cells[0]))
                    .count();
            listed.add(new Listed(
                    cells[0],
                    before,
                    Integer.parseInt(cells[3]),
                    Double.parseDouble(cells[4]),
                    cells[5].equals("yes")));
        }
        return listed;
    }

    @SuppressWarnings("unchecked")
    private static List<Map<String, Object>> list(Map<String, Object> object, String key) {
        return (List<Map<String, Object>>) object.get(key);
    }

    private static double number(Map<String, Object> object, String key) {
        return ((Number) object.get(key)).doubleValue();
    }

    private static List<String> findings(Run run) {
        return list(run.json(), "findings").stream()
                .map(finding -> finding.get("severity") + "[" + finding.get("rule") + "] " + finding.get("message"))
                .toList();
    }

    private static double errorAt(Map<String, Object> point, List<Map<String, Object>> segments) {
        double size = number(point, "size");
        Map<String, Object> segment = segments.stream()
                .filter(candidate -> number(candidate, "from_size") <= size)
                .reduce((first, second) -> second)
                .orElseThrow();
        double seconds = number(segment, "latency_seconds") + size * number(segment, "seconds_per_byte");
        return Math.abs(size * 8e-6 / seconds / number(point, "mbps") - 1);
    }

    @ParameterizedTest
    @MethodSource("index")
    void readsEachCurveAndFitsTheSmoothOnes(Listed listed) throws IOException {
        List<Map<String, Object>> curves =
                list(Run.in(CURVES).of("fit", listed.file(), "--format=json").json(), "curves");
        assertThat(curves.size())
                .isEqualTo(index().stream()
                        .filter(other -> other.file().equals(listed.file()))
                        .count());
        Map<String, Object> curve = curves.get(listed.table());
        assertThat(list(curve, "points")).hasSize(listed.points());
        assertThat(number(curve, "peak_mbps")).isCloseTo(listed.peakMbps(), withinPercentage(0.05));
        if (listed.smooth()) {
            List<Double> errors = list(curve, "points").stream()
                    .filter(point -> number(point, "mbps") > 0)
                    .map(point -> errorAt(point, list(curve, "segments")))
                    .sorted()
                    .toList();
            assertThat(list(curve, "segments")).hasSizeBetween(1, 4);
            assertThat(errors.get(errors.size() / 2)).isLessThan(0.035);
            assertThat(errors.get(errors.size() - 1)).isLessThan(0.15);
        }
    }

    @ParameterizedTest
    @CsvSource({"netpipe-tcp.out, true", "netpipe-shm-console.txt, true", "osu-bibw-two-runs-crlf.txt, false"})
    void warnsOnlyOfCurvesFromABusyHost(String file, boolean noisy) {
        assertThat(Run.in(CURVES).of("fit", file).out().contains("warning[noisy-curve]"))
                .isEqualTo(noisy);
    }

    @Test
    void tellsTheStoryOfTheBundledCurve() {
        Run run = Run.of("fit", OF_2006, "--expect", "1900MB/s", "--format=json");
        assertThat(list(list(run.json(), "curves").get(0), "segments"))
                .anyMatch(segment -> number(segment, "from_size") == 32768);
        // 1628 / 1900 = 0.857; InfiniBand adds 26 bytes to 1024 or 2048; 850 / 1040 = 0.817.
        assertThat(findings(run))
                .satisfiesExactly(
                        shortfall -> assertThat(shortfall)
                                .startsWith("warning[below-expected] The peak of 1628 MB/s is 14% short")
                                .contains("whatever the MTU", "2.5% at MTU 1024, 1.3% at 2048"),
                        dip -> assertThat(dip)
                                .startsWith("note[bandwidth-dip] The rate falls by 18% from 16 KiB to 32 KiB"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            link: 4x SDR                  | 19% short of the expected 2000 MB/s | does not account for it
            link: 4x SDR, bus: 6.5 Gb/s   | bus of mthca0                       | which accounts for it
            link: 6.6 Gb/s, mtu: 4096     | ''                                  | ''
            link: 6.7 Gb/s                | note[below-expected]                | headers can explain
            link: 4 Gb/s                  | warning[above-expected]             | 63% above the expected 1000 MB/s
            """)
    void setsBothDirectionsAgainstAScenario(String rail, String first, String second) {
        Run run = Run.in(CURVES)
                .stdin("rails: [{name: 'mthca0:1', btl: openib, " + rail + "}]")
                .of("fit", OF_2006, "--scenario", "-", "--openmpi=1.6", "--format=json");
        assertThat(findings(run)).hasSize(first.isEmpty() ? 1 : 2);
        assertThat(findings(run).get(0)).contains(first, second);
    }

    @Test
    void setsFittedBesideMeasuredInCsv() {
        // 8 bytes at 1, 16 at 2 and 32 at 4 MB/s all take 8 us.
        String table = "# OSU MPI Bandwidth Test\n# Size Bandwidth (MB/s)\n8 1.00\n16 2.00\n32 4.00\n";
        List<String> lines = Run.in(CURVES)
                .stdin(table)
                .of("fit", "-", "--format=csv")
                .out()
                .lines()
                .toList();
        assertThat(lines.get(0)).isEqualTo("file,line,title,size,mbps,fitted_mbps");
        String[] last = lines.get(3).split(",", -1);
        assertThat(last[4]).isEqualTo("32");
        assertThat(Double.parseDouble(last[5])).isCloseTo(32, withinPercentage(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "index.tsv, --format=text, index.tsv: no table",
        OF_2006 + ", --expect=1900, --expect: the rate \"1900\" has no unit",
        OF_2006 + ", --openmpi=4.1, add --scenario"
    })
    void refusesBadInput(String file, String flag, String message) {
        Run run = Run.in(CURVES).of("fit", file, flag);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }
}
