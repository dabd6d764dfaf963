package org.btlsim.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FixCommandTest {
    private static final String JOB = "#!/bin/sh\n\tmpirun --mca btl tcp ./a";

    @TempDir
    Path folder;

    private Run audit(String... arguments) {
        return Run.in(folder)
                .of(Stream.concat(Stream.of("audit"), Stream.of(arguments)).toArray());
    }

    @Test
    void fixMendsInPlaceKeepsTheModeAndReportsWhatRemains() throws IOException {
        Path job = Files.writeString(folder.resolve("job.sh"), JOB);
        Files.setPosixFilePermissions(job, PosixFilePermissions.fromString("rwxr-x---"));

        Run run = audit("job.sh", "--fix");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("No errors or warnings.", "mending 1 fault", "job.sh:2  missing-self");
        assertThat(job).hasContent(JOB.replace("tcp", "self,tcp"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(job)))
                .isEqualTo("rwxr-x---");
    }

    @Test
    void diffPrintsAPatchAndWritesNothing() throws IOException {
        Path job = Files.writeString(folder.resolve("job.sh"), JOB);

        Run run = audit("job.sh", "--diff");

        assertThat(run.out()).isEqualTo("""
            --- job.sh
            +++ job.sh
            @@ -1,2 +1,2 @@
             #!/bin/sh
            -\tmpirun --mca btl tcp ./a
            \\ No newline at end of file
            +\tmpirun --mca btl self,tcp ./a
            \\ No newline at end of file
            """);
        assertThat(run.status()).isEqualTo(1);
        assertThat(job).hasContent(JOB);
    }

    @Test
    void sarifCarriesTheSameEdit() throws IOException {
        Files.writeString(folder.resolve("job.sh"), JOB);

        // A tab and "mpirun --mca btl " are 18 characters.
        assertThat(audit("job.sh", "--format", "sarif").json().toString())
                .contains("artifactChanges=[{artifactLocation={uri=job.sh}, replacements=[{deletedRegion={startLine=2,"
                        + " startColumn=19, endLine=2, endColumn=22}, insertedContent={text=self,tcp}}]}]");
    }

    @Test
    void sarifDoublesBracesAndTakesNoFlagForAFile() {
        assertThat(audit("--mca", "btl", "{0}", "--format", "sarif").out())
                .contains("{{0}}", "logicalLocations")
                .doesNotContain("\"uri\"");
    }

    @Test
    void sarifPutsAFindingWithoutALineOnAFile() throws IOException {
        Files.writeString(folder.resolve("job.sh"), "mpirun a\n");

        assertThat(audit(".", "--openmpi", "1.7", "--format", "sarif").json().toString())
                .contains("release-approximated", "locations=[{physicalLocation={artifactLocation={uri=job.sh}}}]");
    }

    @Test
    void whatIsNoFileCannotBeMended() {
        assertThat(Run.in(folder).stdin(JOB).of("audit", "-", "--fix").err()).contains("not a file on disk", "--diff");
        assertThat(audit("--fix").status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "--mca btl $B, note, 1",
        "--mca btl $B, warning, 0",
        "--mca btl_tcp_lniks 2, warning, 1",
        "--mca btl_tcp_lniks 2, error, 0",
        "--mca btl tcp, error, 1",
        "--mca btl tcp, eror, 2"
    })
    void failOnSetsTheSeverityThatFails(String options, String severity, int status) throws IOException {
        Files.writeString(folder.resolve("job.sh"), "mpirun " + options + " a\n");

        assertThat(audit("job.sh", "--openmpi", "4.1", "--fail-on", severity).status())
                .isEqualTo(status);
    }

    @Test
    void theVerdictCountsWhatWasNotJudged() throws IOException {
        Files.writeString(folder.resolve("job.sh"), "mpirun --mca btl $(cat list) a\n");

        assertThat(audit("job.sh").out())
                .contains("No errors or warnings in what was read. 1 note marks text that was not judged.");
    }

    static Stream<Path> cases() throws IOException {
        return AuditCasesTest.folders();
    }

    @ParameterizedTest
    @MethodSource("cases")
    @SuppressWarnings("unchecked")
    void noRecordedCaseGetsWorseAndASecondRunChangesNothing(Path source) throws IOException {
        Map<String, Object> expected = AuditCasesTest.parse(Files.readString(source.resolve("expect.json")));
        List<String> arguments =
                new ArrayList<>(List.of("--format", "json", "--fix", "--openmpi", (String) expected.get("openmpi")));
        for (String name : (List<String>) expected.get("files")) {
            arguments.add(Files.copy(source.resolve(name), folder.resolve(name))
                    .getFileName()
                    .toString());
        }
        List<String> before = AuditCasesTest.faults(expected);

        Map<String, Object> report = audit(arguments.toArray(String[]::new)).json();

        int mended = ((List<?>) report.get("fixed")).size();
        assertThat(AuditCasesTest.faults(report)).isSubsetOf(before).hasSizeLessThanOrEqualTo(before.size() - mended);
        if (expected.containsKey("mended")) {
            assertThat(AuditCasesTest.faults(report)).isEmpty();
        }
        assertThat((List<?>) audit(arguments.toArray(String[]::new)).json().get("fixed"))
                .isEmpty();
    }
}
