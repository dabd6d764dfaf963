package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnresolvedTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mpirun --mca btl $(cat list) a",
                "for b in sm mx; do mpirun --mca btl $b a; done",
                "mpirun $FLAGS a",
                "mpirun --tune elsewhere.tune a",
                "export OMPI_MCA_btl_tcp_bandwidth_$NIC=5"
            })
    void whatOnlyARunCouldTellIsANote(String script) {
        assertThat(Audits.of("4.1", "job.sh", script).findings())
                .extracting(Finding::rule, Finding::severity)
                .containsExactly(tuple("unresolved", Severity.NOTE));
    }

    @Test
    void anUnknownValueHidesTheDefaultThatItReplaces() {
        Audit audit = Audits.of("4.1", "mca-params.conf", "btl = tcp\n", "job.sh", "mpirun --mca btl $LIST a");
        assertThat(Audits.faults(audit)).isEmpty();
        assertThat(Audits.values(audit)).containsExactly("btl=null@1");
    }
}
