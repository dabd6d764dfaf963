package org.btlsim.simulator.mca;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The older releases, from their source. Values recorded on 4.1 and 5.0 run through the audit command's tests. */
class ValueReaderTest {
    @ParameterizedTest(name = "{0} {1}={2}")
    @CsvSource(delimiter = '|', textBlock = """
            1.6  | btl_tcp_eager_limit             | 64k         | 64
            1.6  | btl_tcp_bandwidth               | 10G         | 10
            1.6  | btl_tcp_bandwidth               | 4294967297  | 1
            1.6  | mpi_leave_pinned                | true        | 0
            1.6  | btl_tcp_flags                   | 0x42        | 66
            1.8  | btl_tcp_eager_limit             | 64k         | 65536
            1.10 | mpi_leave_pinned_pipeline       | enabled     | true
            1.10 | mpi_leave_pinned_pipeline       | yes         |
            1.10 | btl_tcp_flags                   | send        | 0
            2.1  | mpi_leave_pinned_pipeline       | yes         | true
            2.1  | mpi_leave_pinned_pipeline       | y           |
            2.1  | btl_tcp_flags                   | 66          |
            3.1  | mpi_leave_pinned_pipeline       | y           | true
            3.1  | mpi_leave_pinned                | Auto        | auto
            3.1  | mpi_leave_pinned                | TRUE        | true
            3.1  | btl_tcp_flags                   | rdma-flush  |
            4.0  | btl_tcp_flags                   | rdma-flush  | rdma-flush
            4.1  | btl_tcp_flags                   | 0           |
            4.1  | btl_base_verbose                | debug       | debug
            4.1  | btl_base_verbose                | loud        |
            4.1  | btl_vader_single_copy_mechanism | CMA         | CMA
            4.1  | btl_vader_single_copy_mechanism | off         |
            5.0  | btl_tcp_flags                   | put,put-am  |
            5.0  | btl_tcp_flags                   | get,put-am  | get,put-am
            """)
    void readsAsTheReleaseDoes(String release, String name, String text, String expected) {
        Value value = new ValueReader(Release.parse(release)).read(name, text);
        String shown = value instanceof Value.Text string ? string.shown() : null;
        assertThat(value instanceof Value.Whole whole ? whole.shown() : shown).isEqualTo(expected);
    }

    @Test
    void writesFlagsAsANumberWhereThereAreNoWords() {
        assertThat(new ValueReader(Release.parse("1.10")).flagsText(3)).isEqualTo("3");
        assertThat(new ValueReader(Release.parse("2.1")).flagsText(3)).isEqualTo("send,put");
    }
}
