package org.btlsim.simulator.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of these jobs run on two hosts was observed on 4.1.4 and 5.0.10. */
class RailRulesTest {
    private static final String INTERFACE = """
        %d: %s: <%s> mtu 1500 qdisc noqueue state %s
            link/ether 02:00:00:00:00:01 brd ff:ff:ff:ff:ff:ff
            inet %s scope global
        """;

    /** A good eth0 and perhaps one more interface, as "name address", then "dead" if it has no carrier. */
    private static String host(int number, String more) {
        String text = "[me@n" + number + " ~]$ ip addr\n"
                + INTERFACE.formatted(2, "eth0", "BROADCAST,UP,LOWER_UP", "UP", "10.0.0." + number + "/24");
        if (more == null) {
            return text;
        }
        String[] words = more.split(" ", 0);
        boolean isDead = words.length > 2;
        String flags = isDead ? "NO-CARRIER,BROADCAST,UP" : "BROADCAST,UP,LOWER_UP";
        return text + INTERFACE.formatted(3, words[0], flags, isDead ? "DOWN" : "UP", words[1]);
    }

    private static List<Finding> findings(String release, String options, String hosts) {
        List<TextFile> files =
                List.of(TextFile.of("job.sh", "mpirun --mca pml ob1 " + options + " a\n"), TextFile.of("hosts", hosts));
        return Audit.of(new AuditFiles(files, List.of()), AuditOptions.DEFAULT.withRelease(Release.parse(release)))
                .findings();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.1 | -H n1,n2 |                           |                           |
            4.1 | -H n1,n2 | br0 172.17.0.1/16 dead    |                           |
            4.1 | -H n1,n2 |                           | br0 172.17.0.1/16         |
            4.1 | -H n1,n2 | br0 172.17.0.1/16 dead    | br0 172.17.0.1/16 dead    | job-may-hang hosts
            4.1 | -H n1,n1 | br0 172.17.0.1/16 dead    | br0 172.17.0.1/16 dead    |
            4.1 | -H n1,n2 | br0 10.244.1.1/24         | br0 10.244.2.1/24         | different-subnets hosts
            4.1 | -H n1,n1 | br0 10.244.1.1/24         | br0 10.244.2.1/24         |
            5.0 | -H n1,n2 | br0 10.244.1.1/24 dead    | br0 10.244.2.1/24 dead    |
            5.0 | -H n1,n2 | eth1 10.0.1.1/24 dead     | eth1 10.0.1.2/24          | port-down hosts
            5.0 | --mca btl_tcp_if_include eth0,eth1 | eth1 10.0.1.1/24 |          | no-path job.sh
            """)
    void aJobFailsOnceForEachCauseAndNeverForAnInterfaceThatItLeavesAlone(
            String release, String options, String first, String second, String expected) {
        String faults = findings(release, options, host(1, first) + host(2, second)).stream()
                .filter(Finding::isSerious)
                .map(fault ->
                        fault.rule() + " " + fault.place().map(Place::file).orElse(""))
                .collect(Collectors.joining(", "));

        assertThat(faults).isEqualTo(expected == null ? "" : expected);
    }
}
