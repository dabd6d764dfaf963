package org.btlsim.simulator.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReceiveQueuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.6.4 |                  | P,128,256,192,128:S,2048,256,128,32:S,12288,256,128,32:S,65536,256,128,32
            1.6.5 |                  | P,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64
            2.1   |                  | S,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64
            4.1   | eager_limit=32k  | S,128,256,192,128:S,8192,1024,1008,64:S,32768,1024,1008,64:S,65536,1024,1008,64
            """)
    void buildsEachReleasesDefault(String release, String settings, String expected) {
        assertThat(ReceiveQueues.of(Settings.of(release, settings)).text()).isEqualTo(expected);
        assertThat(QueueRules.check(Settings.of(release, settings))).isEmpty();
    }

    @Test
    void fillsInEmptyAndMissingFields() {
        // low = 256 - 64, window = 2 x 64, reserve = 512 / 128; initial = 2 / 4, which is 0 and so becomes 1.
        assertThat(ReceiveQueues.of(Settings.of("4.1", "receive_queues=P,128,,::S,65536,2,1"))
                        .queues())
                .containsExactly(
                        new ReceiveQueue.PerPeer("P,128,,", 128, 256, 192, 128, 4),
                        new ReceiveQueue.Shared("S,65536,2,1", 65536, 2, 1, 1, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.1   | receive_queues=P,128,256,192,128:S,65536,256,128,32 |          |
            4.1   | receive_queues=                                     | invalid  | is empty
            4.1   | receive_queues=s,65536,256                          | invalid  | P, S or X
            4.1   | receive_queues=P,65536,                             | invalid  | has 1 number
            4.1   | receive_queues=P,65536,8,6,4,2,1                    | invalid  | takes 2 to 5
            1.4   | receive_queues=S,65536,256,128,32,64                | invalid  | takes 2 to 4
            1.6   | receive_queues=S,65536,256,128,32,64                |          |
            4.1   | receive_queues=S,65536,256,256                      | invalid  | low mark
            4.1   | receive_queues=S,65536,3                            | invalid  | low mark
            4.1   | receive_queues=P,65536,256,192,0                    | invalid  | window of 0
            1.10  | receive_queues=P,65536,256,192,0                    | invalid  | crashes
            4.1   | receive_queues=S,65536,256,128,32,257               | invalid  | starts with 257
            4.1   | receive_queues=S,65536,256,128,32,64,257            | invalid  | limit of 257
            4.1   | receive_queues=S,-1,256                             | invalid  | negative
            1.10  | receive_queues=P,128,256:X,65536,256                | invalid  | mixed
            2.1.1 | receive_queues=X,65536,256                          |          |
            2.1.2 | receive_queues=X,65536,256                          | invalid  | cannot be built
            1.10  | receive_queues=X,65536,256 btls_per_lid=2           | invalid  | more than one BTL
            1.10  | receive_queues=S,4096,256                           | invalid  | cannot hold the 65536
            4.1   | receive_queues=S,4096,256 max_send_size=4096        | hang     | of up to 12288
            2.0.0 | receive_queues=S,4096,256                           | invalid  | cannot hold the 65536
            4.1   | receive_queues=S,4096,256 eager_limit=8192          | invalid  | cannot hold the 8192
            4.1   | eager_limit=131072                                  | invalid  | cannot hold the 131072
            4.1   | receive_queues=P,65536,256 free_list_max=259        | invalid  | needs 260
            4.1   | receive_queues=P,65536,256 free_list_max=260        |          |
            4.1   | receive_queues=S,131072,256                         | doubtful | pinned for nothing
            4.1   | receive_queues=P,65536,256,192,32                   | doubtful | window of 32
            4.1   | receive_queues=S,64k,256:S,65536,256                | doubtful | as 64.
            4.1   | receive_queues=S,4096,256:S,128,256:S,65536,256     | doubtful | follows a larger queue
            5.0   | receive_queues=nonsense                             |          |
            """)
    void judgesAsSetupQpsDoes(String release, String settings, String kind, String cause) {
        List<Finding> findings = QueueRules.check(Settings.of(release, settings));
        assertThat(findings).hasSize(kind == null ? 0 : 1).allSatisfy(finding -> {
            assertThat(finding.rule()).isEqualTo(kind.equals("hang") ? "job-may-hang" : kind + "-receive-queues");
            assertThat(finding.message()).contains(cause);
            assertThat(finding.place()).contains(new Place("site.conf", 1));
            assertThat(finding.fix()).isPresent();
        });
    }

    @ParameterizedTest
    @CsvSource({"1.10, 128", "2.1, 65536"})
    void sizesCreditBuffersByTheQueueThatCarriesThem(String release, int size) {
        ReceiveQueues queues = ReceiveQueues.of(Settings.of(release, "receive_queues=S,128,256:P,65536,256"));
        assertThat(new QueueMemory(queues, 10, 1, 1, null).credits().bytes()).isEqualTo(10L * 4 * size);
    }
}
