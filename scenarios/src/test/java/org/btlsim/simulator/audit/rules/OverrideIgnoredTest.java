package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.Audit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverrideIgnoredTest {
    @ParameterizedTest
    @CsvSource({"4.1, 3, override-ignored mca-params.conf:1, 2", "4.1, 0x2, , 2", "1.6, 3, , 3"})
    void anotherValueLosesWhereThereIsAnOverrideFile(String release, String own, String fault, String links) {
        Audit audit = Audits.of(
                release,
                "openmpi-mca-params-override.conf",
                "btl_tcp_links = 2\n",
                "mca-params.conf",
                "btl_tcp_links = " + own + "\n");
        assertThat(Audits.faults(audit)).isEqualTo(Stream.ofNullable(fault).toList());
        assertThat(Audits.values(audit)).containsExactly("btl_tcp_links=" + links + "@1");
    }
}
