package org.btlsim.scenarios.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UcxSettingsTest {
    private static List<String> settings(String... namesAndTexts) {
        List<TextFile> files = new ArrayList<>();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            files.add(TextFile.of(namesAndTexts[i], namesAndTexts[i + 1].replace('⏎', '\n')));
        }
        return SettingsFiles.of(files).ofLastLaunch(Release.parse("4.1")).stream()
                .map(setting -> setting.variable() + "=" + setting.text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            job.sh     | export UCX_TLS=rc UCX_HOME=/opt NCCL_DEBUG=1⏎mpirun a
            job.sh     | mpirun -x UCX_TLS=rc a
            job.sh     | UCX_TLS=rc srun a
            job.sh     | srun --export=ALL,UCX_TLS=rc a
            env.txt    | UCX_TLS=rc
            a.tune     | -x UCX_TLS=rc⏎
            Dockerfile | FROM x⏎ENV UCX_TLS=rc UCX_VERSION=1.18
            a.lua      | setenv("UCX_TLS", "rc")
            a.tcl      | setenv UCX_TLS rc
            a.yaml     | containers:⏎- env: [{name: UCX_TLS, value: rc}]
            ucx.conf   | ; why⏎UCX_TLS = rc ; why⏎[Grace]⏎CPU model=Grace⏎UCX_TLS=tcp
            """)
    void areReadFromEveryKindOfFile(String name, String text) {
        assertThat(settings(name, text)).containsExactly("UCX_TLS=rc");
    }

    @Test
    void theEnvironmentBeatsTheUsersFileAndThatTheSites() {
        assertThat(settings(
                        "job.sh",
                        "export UCX_A=3",
                        "ucx.conf",
                        "UCX_A=2⏎UCX_B=2 # kept",
                        "etc/ucx/ucx.conf",
                        "UCX_B=1"))
                .containsExactly("UCX_A=3", "UCX_B=2 # kept");
    }

    @Test
    void aLineThatUcxMisreadsIsAFault() {
        assertThat(Audits.faults(Audits.of("4.1", "ucx.conf", "export UCX_TLS=rc\n UCX_NET_DEVICES=all\n")))
                .containsExactly("syntax-error ucx.conf:1", "syntax-error ucx.conf:2");
    }
}
