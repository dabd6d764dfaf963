package org.btlsim.reports.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.btlsim.reports.Reports;
import org.btlsim.reports.Samples;
import org.btlsim.reports.document.Format;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** AWT starts once in a JVM, so each kind of server is a child process. */
@EnabledOnOs(OS.LINUX)
class BareServerTest {
    @TempDir
    Path home;

    @Test
    void drawsTheSameChartsWithNoFontsInstalled() throws Exception {
        assertThat(run()).isEqualTo(Reports.toString(Samples.report("eth0"), Format.HTML));
    }

    @Test
    void saysWhatToInstallWhenAGraphicsLibraryDoesNotLoad() throws Exception {
        assumeFalse(Files.exists(Path.of(System.getProperty("java.home"), "lib/libfreetype.so")), "JDK has its own");
        Files.createFile(home.resolve("libfreetype.so.6"));

        assertThat(run()).startsWith("charts need Java's graphics libraries").contains("libfreetype6");
    }

    @Test
    void namesATemporaryFolderThatTakesNoFiles() throws Exception {
        assertThat(run("-Djava.io.tmpdir=" + home.resolve("absent"))).contains("absent takes none; name a writable");
    }

    private String run(String... options) throws Exception {
        Path noFonts = Files.writeString(home.resolve("fonts.conf"), "<fontconfig></fontconfig>");
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of(options));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Duser.home=" + home, "-Duser.language=de"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Draw.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("FONTCONFIG_FILE", noFonts.toString());
        builder.environment().put("LD_LIBRARY_PATH", home.toString());
        Process child = builder.start();
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);
        assertThat(child.waitFor()).isZero();
        return output;
    }

    static final class Draw {
        public static void main(String[] args) throws IOException {
            try {
                Reports.write(Samples.report("eth0"), Format.HTML, System.out);
                Reports.write(Samples.report("eth0"), Format.PNG, OutputStream.nullOutputStream());
            } catch (BadInputException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
