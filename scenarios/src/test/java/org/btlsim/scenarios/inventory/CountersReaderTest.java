package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CountersReaderTest {
    private static final String IP = """
            2: eth0@if3: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 qdisc noqueue state UP mode DEFAULT
                link/ether 02:00:00:00:00:01 brd ff:ff:ff:ff:ff:ff
                RX:  bytes packets errors dropped  missed   mcast
                       111       2      0       0       0       0
                TX:  bytes packets errors dropped carrier collsns
                      5000       4      0       0       0       0
            """;
    private static final String JSON = """
            [{"ifindex":2,"ifname":"eth0","flags":["UP"],"stats64":{"rx":{"bytes":111,"packets":2},\
            "tx":{"bytes":5000,"packets":4}}}]
            """;
    private static final String PROC = """
            Inter-|   Receive                                                |  Transmit
             face |bytes    packets errs drop fifo frame compressed multicast|bytes    packets errs drop fifo colls carrier compressed
              eth0:111 2 0 0 0 0 0 0 5000 4 0 0 0 0 0 0
            """;
    private static final String SYSFS = "/sys/class/infiniband/mlx5_0/ports/1/counters/port_xmit_data";
    private static final String PERFQUERY = """
            # Port extended counters: Lid 5 port 1 (CapMask: 0x5A00)
            PortSelect:......................1
            PortXmitData:....................5000
            PortRcvData:.....................111
            """;

    private static List<String> read(String text) {
        return CountersReader.read(TextFile.of("after.txt", text)).readings().stream()
                .map(reading -> reading.name() + " " + reading.source() + " " + reading.sent())
                .toList();
    }

    static Stream<Arguments> outputs() {
        String kernel = "eth0 KERNEL 5000";
        String port = "mlx5_0:1 RDMA_PORT 5000";
        return Stream.of(
                arguments("ip -s link", IP, kernel),
                arguments("ip -o", IP.strip().replace("\n", "\\"), kernel),
                arguments("pasted on Windows", "$ ip -s link\r\n" + IP.replace("\n", "\r\n"), kernel),
                arguments(
                        "with a virtual function",
                        IP + "    vf 0 link/ether 0\n    TX: bytes  packets\n    7 1\n",
                        kernel),
                arguments("ip -j", JSON, kernel),
                arguments("ip -j -p", JSON.replace("[{", "[ {\n").replace(",", ",\n  "), kernel),
                arguments("/proc/net/dev", PROC, kernel),
                arguments("grep -H", SYSFS + ":5000", port),
                arguments("head", "==> " + SYSFS + " <==\n5000\n", port),
                arguments("perfquery", PERFQUERY, "Lid 5 port 1 RDMA_PORT 5000"),
                arguments("perfquery under a name", "mlx5_0:1\n" + PERFQUERY, port),
                arguments("perfquery under its command", "$ perfquery -x -C mlx5_0\n" + PERFQUERY, port));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("outputs")
    void takesWhatWasTransmitted(String tool, String text, String reading) {
        assertThat(read(text)).as(tool).containsExactly(reading);
    }

    @Test
    void oneFileMayHoldSeveralTools() {
        assertThat(read(IP + SYSFS + ":7\n")).containsExactly("eth0 KERNEL 5000", "mlx5_0:1 RDMA_PORT 7");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(IP.replace("5000", "5.00k"), "after.txt:6", "run ip without -h"),
                arguments(IP.substring(0, IP.indexOf("5000") + 2), "after.txt:6", "cut short"),
                arguments(IP.substring(0, IP.indexOf("    RX")), "after.txt", "no count of transmitted bytes"),
                arguments(IP + IP, "after.txt:12", "a count on line 6 too"),
                arguments(JSON.substring(0, JSON.indexOf("5000") + 2), "after.txt:1", "cut short"),
                arguments(PROC.substring(0, PROC.indexOf("5000") + 2), "after.txt:3", "9 numbers, not 16"),
                arguments("5000\n", "after.txt", "with the name of its interface or port"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("faults")
    void refusesWhatGivesNoExactCount(String text, String place, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(place, cause);
    }
}
