package org.btlsim.scenarios.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;

/** As ompi_info 4.1.4 was seen to read these files. */
class ParameterFileReaderTest {
    private static Audit audit(String text) {
        return Audits.of("4.1", "mca-params.conf", text);
    }

    @Test
    void aByteOrderMarkIsAnErrorThatLosesNoSetting() {
        Audit audit = audit("\ufeffbtl_tcp_links=3\n");
        assertThat(audit.findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("byte-order mark");
        assertThat(Audits.values(audit)).containsExactly("btl_tcp_links=3@1");
    }

    @Test
    void carriageReturnsDoNoHarmToNumbers() {
        Audit audit = audit("# comment\r\nbtl_tcp_links=3\r\n\r\n/* a\r\n b */\r\n");
        assertThat(audit.findings()).extracting(Finding::severity).containsExactly(Severity.NOTE);
        assertThat(Audits.values(audit)).containsExactly("btl_tcp_links=3@2");
    }

    @Test
    void aLastCommentWithoutANewlineIsNoComment() {
        Audit audit = audit("pml = ob1\n# btl_tcp_links=4");
        assertThat(Audits.faults(audit)).containsExactly("syntax-error mca-params.conf:2");
        assertThat(Audits.values(audit)).contains("btl_tcp_links=4@2");
        assertThat(Audits.faults(audit("pml = ob1\n# the end"))).isEmpty();
    }

    @Test
    void utf16SetsNothing() {
        TextFile file = TextFile.of("mca-params.conf", "pml = ob1\n".getBytes(StandardCharsets.UTF_16));
        assertThat(SettingsFiles.of(List.of(file)).ofLastLaunch(Release.parse("4.1")))
                .isEmpty();
    }
}
