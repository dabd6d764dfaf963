package org.btlsim.scenarios.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.AuditOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OmpiInfoReaderTest {
    private static final String BUILD = """
                    Open MPI: 3.1.4
                     MCA btl: self (MCA v2.1.0, API v3.0.0, Component v3.1.4)
                     MCA btl: tcp (MCA v2.1.0, API v3.0.0, Component v3.1.4)
                 MCA btl tcp: parameter "btl_tcp_vendor" (current value: "0", data source: default, level: 9 dev/all, type: int)
            """;

    @Test
    void suppliesTheReleaseTheComponentsAndFurtherNames() {
        Audit audit = Audits.of(
                AuditOptions.DEFAULT, "job.sh", "mpirun --mca btl self,openib --mca btl_tcp_vendor 1 a", "info", BUILD);
        assertThat(audit.release()).hasToString("3.1.4");
        assertThat(Audits.faults(audit)).containsExactly("unknown-component job.sh:1");
    }

    @Test
    void readsLinesThatATerminalWrappedAndTheFormOf16() {
        assertThat(Audits.values(Audits.of("1.6", "info", """
                 MCA btl: parameter "btl" (current value: <self,tcp>, data
                          source: file [/etc/openmpi-mca-params.conf])
                 MCA btl: parameter "btl_tcp_if_include" (current value: <none>, data source: default value)
                 MCA pml: parameter "pml" (current
                          value: <ob1>, data source: environment or cmdline)
                """))).containsExactly("btl=self,tcp@1", "pml=ob1@4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r", "\r\n", "  \n"})
    void lineEndsAndPaddingFromATerminalAreNoPartOfAValue(String end) {
        String text = "mca:pml:base:param:pml:value:ob1" + end + "mca:pml:base:param:pml:source:environment" + end;
        assertThat(Audits.values(Audits.of("4.1", "info", text))).containsExactly("pml=ob1@1");
    }

    @Test
    void synonymsAreOneSettingAndAValueWithAColonLosesItsQuotes() {
        assertThat(Audits.values(Audits.of("5.0", "info", """
                mca:btl:sm:param:btl_sm_eager_limit:value:8192
                mca:btl:sm:param:btl_sm_eager_limit:source:environment
                mca:btl:vader:param:btl_vader_eager_limit:value:8192
                mca:btl:vader:param:btl_vader_eager_limit:source:environment
                mca:btl:vader:param:btl_vader_eager_limit:synonym_of:name:btl_sm_eager_limit
                mca:btl:tcp:param:btl_tcp_if_include:value:"eth0:1"
                mca:btl:tcp:param:btl_tcp_if_include:source:file (/etc/openmpi-mca-params.conf:2)
                """)))
                .containsExactly("btl_sm_eager_limit=8192@1", "btl_tcp_if_include=eth0:1@6");
    }

    @Test
    void aFileHasNoRivalInItsOwnEcho() {
        String info = """
        mca:opal:base:param:opal_cuda_support:value:false
        mca:opal:base:param:opal_cuda_support:source:file (/etc/openmpi-mca-params.conf:1)
        """;
        Audit audit = Audits.of("5.0", "info.txt", info, "openmpi-mca-params.conf", "opal_cuda_support = 0\n");
        assertThat(audit.findings()).isEmpty();
        assertThat(Audits.values(audit)).containsExactly("opal_cuda_support=0@1");
    }
}
