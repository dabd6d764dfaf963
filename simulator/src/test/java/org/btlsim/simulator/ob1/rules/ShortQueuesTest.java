package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortQueuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            btl_openib_receive_queues=P,32768,256,192,128 | btl_openib_receive_queues=P,32768,256,192,128 | hang
            btl_openib_max_send_size=131072               | btl_openib_max_send_size=65536                | crash
            btl_openib_max_send_size=65536                | btl_openib_max_send_size=131072               | crash
            """)
    void warnsOfAFailureThatOnlyStridedMessagesMeet(String senders, String receivers, String failure) {
        TwoHosts hosts = TwoHosts.on("3.1")
                .rail("mlx5_0:1 openib EDR")
                .senderMca(senders)
                .receiverMca(receivers);
        Finding finding = hosts.finding("doubtful-receive-queues");

        assertThat(finding.message()).contains("may " + failure);
        assertThat(hosts.strided().seriousRules()).containsExactly("job-may-" + failure);
        assertThat(hosts.fixedAs(finding).seriousRules()).isEmpty();
    }
}
