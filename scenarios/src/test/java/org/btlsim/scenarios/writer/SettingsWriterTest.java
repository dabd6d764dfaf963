package org.btlsim.scenarios.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;

class SettingsWriterTest {
    private static final Fix.Settings MCA = Fix.Settings.of("btl_tcp_links", "1");
    private static final Fix.Settings UCX = new Fix.Settings(Map.of(), Map.of("UCX_MAX_RNDV_RAILS", "4"));

    private static SettingsWriter writer(Fix.Settings settings) {
        return new SettingsWriter(settings, Release.parse("4.1"));
    }

    private static String merged(Fix.Settings settings, String name, String text) {
        return writer(settings).mergeInto(TextFile.of(name, text)).file().raw();
    }

    @Test
    void aNewFileIsOfTheKindThatItsNameOrTheSettingsAskFor() {
        assertThat(writer(MCA).create("a.conf").file().lines()).endsWith("btl_tcp_links = 1");
        assertThat(writer(MCA).create("a.sh").file().lines()).endsWith("export OMPI_MCA_btl_tcp_links=1");
        assertThat(writer(UCX).create("a.sh").file().lines()).endsWith("export UCX_MAX_RNDV_RAILS=4");
        assertThat(writer(UCX).create("ucx.conf").file().lines())
                .containsExactly("# Written by btlsim tune.", "UCX_MAX_RNDV_RAILS=4");
        assertThat(writer(UCX).create("a.conf").file().raw())
                .contains("only under the name ucx.conf", "\nUCX_MAX_RNDV_RAILS=4\n");
    }

    @Test
    void whatAFileCannotHoldIsLeftToMpirun() {
        assertThat(writer(UCX).create("mca-params.conf").notes())
                .containsExactly("the file cannot hold every setting; also give mpirun -x UCX_MAX_RNDV_RAILS=4");
        assertThat(writer(MCA).create("ucx.conf").notes())
                .containsExactly("the file cannot hold every setting; also give mpirun --mca btl_tcp_links 1");
    }

    @Test
    void aParameterFileKeepsItsOtherLines() {
        assertThat(merged(MCA, "mca-params.conf", "# site\nbtl_tcp_links=4\n\npml = ob1\n"))
                .isEqualTo("# site\nbtl_tcp_links = 1\n\npml = ob1\n");
        assertThat(merged(MCA, "site.conf", "# btl_tcp_links = 4\npml = ob1"))
                .isEqualTo("# btl_tcp_links = 4\npml = ob1\nbtl_tcp_links = 1\n");
        assertThat(merged(UCX, "job.conf", "--mca pml ucx\n")).isEqualTo("--mca pml ucx\n-x UCX_MAX_RNDV_RAILS=4\n");
    }

    @Test
    void inAFileFromWindowsTheNewValuesGetNoCarriageReturnAndANoteNamesTheLineEnds() {
        SettingsWriter.Written written = writer(MCA).mergeInto(TextFile.of("mca-params.conf", "pml = ob1\r\n"));

        assertThat(written.file().raw()).isEqualTo("pml = ob1\r\nbtl_tcp_links = 1\n");
        assertThat(written.notes()).singleElement().asString().contains("CRLF", "dos2unix");
        assertThat(merged(MCA, "mca-params.conf", "btl_tcp_links = 4\r\npml = ob1\r\n"))
                .isEqualTo("btl_tcp_links = 1\npml = ob1\r\n");
    }

    @Test
    void aValueAmongOthersChangesInPlace() {
        assertThat(merged(UCX, "job.sh", "export UCX_MAX_RNDV_RAILS=2 UCX_TLS=rc\nmpirun a\n"))
                .isEqualTo("export UCX_MAX_RNDV_RAILS=4 UCX_TLS=rc\nmpirun a\n");
        assertThat(merged(UCX, "job.sh", "mpirun --mca mca_base_env_list 'A=1;UCX_MAX_RNDV_RAILS=2' a\n"))
                .isEqualTo("mpirun --mca mca_base_env_list 'A=1;UCX_MAX_RNDV_RAILS=4' a\n");
    }

    @Test
    void aLineThatWouldOverruleTheNewOneIsNamedAndNoneIsAdded() {
        String script = "R=2\nexport UCX_MAX_RNDV_RAILS=$R\nmpirun a\n";
        SettingsWriter.Written written = writer(UCX).mergeInto(TextFile.of("job.sh", script));

        assertThat(written.file().raw()).startsWith(script);
        assertThat(written.notes().get(0)).startsWith("job.sh:2 sets UCX_MAX_RNDV_RAILS");
    }

    @Test
    void bytesThatAreNoUtf8Stay() {
        byte[] old = "# caf\u00e9\npml = ob1\n".getBytes(StandardCharsets.ISO_8859_1);

        assertThat(writer(MCA).mergeInto(TextFile.of("a.conf", old)).file().bytes())
                .startsWith(old);
    }

    @Test
    void aJobScriptGetsItsExportsAfterTheDirectivesAndBeforeTheLaunch() {
        assertThat(merged(UCX, "job.sh", "#!/bin/sh\n#SBATCH -N2\nmpirun ./a\n"))
                .isEqualTo("#!/bin/sh\n#SBATCH -N2\nexport UCX_MAX_RNDV_RAILS=4\nmpirun ./a\n");
    }

    @Test
    void anOptionThatWouldBeatTheExportChangesToo() {
        assertThat(merged(MCA, "job.sh", "mpirun --mca btl_tcp_links 4 ./a\n"))
                .isEqualTo("mpirun --mca btl_tcp_links 1 ./a\n");
        assertThat(merged(MCA, "job.sh", "mpirun --mca btl_tcp_links 4 ./a\nmpirun ./b\n"))
                .isEqualTo("export OMPI_MCA_btl_tcp_links=1\nmpirun --mca btl_tcp_links 1 ./a\nmpirun ./b\n");
    }

    @Test
    void aSectionOfUcxConfDoesNotSwallowTheNewLine() {
        assertThat(merged(UCX, "ucx.conf", "[Vera]\nCPU model=Vera\nUCX_TLS=rc\n"))
                .startsWith("UCX_MAX_RNDV_RAILS=4\n[Vera]\n");
    }

    @Test
    void mergingTwiceChangesNothingMore() {
        Fix.Settings both = new Fix.Settings(MCA.mca(), UCX.env());
        String once = merged(both, "mca-params.conf", "pml = ob1\n");

        assertThat(merged(both, "mca-params.conf", once)).isEqualTo(once);
    }

    @Test
    void aFileOfAnotherKindIsRefused() {
        assertThatThrownBy(() -> merged(MCA, "mlx4.conf", "options mlx4_core log_num_mtt=24\n"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is not a parameter file");
    }
}
