package org.btlsim.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.btlsim.cli.Run;
import org.btlsim.reports.course.Lesson;
import org.btlsim.scenarios.text.Examples;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Speaks plain HTTP to a server of its own on loopback, since the JDK's client will not set a Host header. */
class ServerTest {
    static final String TWO_RAILS = """
            openmpi: 5.0
            mca: {pml: ob1}
            rails:
              - {name: eth0, btl: tcp, link: 25 Gb/s}
              - {name: eth1, btl: tcp, link: 10 Gb/s}
            """;

    private static Server server;

    @BeforeAll
    static void start() throws IOException {
        server = Server.start(0, System.err::println);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static List<String> examples() {
        return Examples.scenarioNames();
    }

    static List<String> lessons() {
        return Course.lessons().stream().map(Lesson::id).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:8642, 200",
        "127.0.0.1, 200",
        "[::1]:9000, 200",
        "example.test, 403",
        "localhost.example.test:8642, 403"
    })
    void answersOnlyToALoopbackName(String host, int status) throws IOException {
        assertThat(send("GET /", "Host: " + host, "")).startsWith("HTTP/1.1 " + status);
    }

    @Test
    void refusesAFormPostedByAnotherPage() throws IOException {
        assertThat(send("POST /update", "Host: localhost\r\nOrigin: http://example.test", ""))
                .startsWith("HTTP/1.1 403");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/Routes.class", "/../serve/index.html", "/update"})
    void servesNothingButThePagesFiles(String path) throws IOException {
        assertThat(send("GET " + path, "Host: localhost", "")).startsWith("HTTP/1.1 404");
    }

    @Test
    void readsNoFileThatAScenarioNames(@TempDir Path folder) throws IOException {
        Path settings = Files.writeString(folder.resolve("site.conf"), "btl_tcp_bandwidth_eth1 = 4321\n");
        Path curve = Files.writeString(folder.resolve("bw.txt"), "# OSU MPI Bandwidth Test\n1024 4321\n");

        assertThat(update(TWO_RAILS + "settings: [" + settings + "]", ""))
                .contains("\"problem\"", "scenario:6")
                .doesNotContain("4321");
        assertThat(update(TWO_RAILS.replace("10 Gb/s", "10 Gb/s, measured: " + curve), ""))
                .contains("\"problem\"", "scenario:5");
        assertThat(post("/update", "example=" + folder.resolve("site"))).contains("there is no bundled scenario");
    }

    @Test
    void capsTheSizeOfARequest() throws IOException {
        assertThat(update(TWO_RAILS + "#".repeat(300_000), ""))
                .startsWith("HTTP/1.1 413")
                .contains("limit of 128 KiB");
    }

    @Test
    void capsTheWork() throws IOException {
        String rails = IntStream.range(0, 9)
                .mapToObj(i -> "{name: eth" + i + ", btl: tcp, link: 1 Gb/s}")
                .collect(Collectors.joining(", "));

        assertThat(update("rails: [" + rails + "]", "")).contains("limit of 8 rails");
        assertThat(update(TWO_RAILS, "edit=set&name=btl_tcp_links&value=9")).contains("limit of 16 links");
        assertThat(update("hosts: [{name: 'n[1-20000]', rails: [{name: a, btl: tcp, link: 1 Gb/s}]}]", ""))
                .contains("limit of 16,384 hosts");
    }

    @ParameterizedTest
    @CsvSource({
        "size=10 mb,                                    bits or bytes",
        "edit=link&group=0&rail=2&value=EDR,            no longer has that rail",
        "edit=name&group=0&rail=1&value=eth0,           is repeated",
        "edit=btl&group=0&rail=1&value=mx,              has no mx BTL",
        "edit=bandwidth&group=0&rail=1&value=,          is empty",
        "edit=bandwidth&group=0&rail=1&value=10 Gb/s,   is not a plain number",
        "edit=bandwidth&group=0&rail=1&value=010,       is not a plain number",
        "edit=release&value=4.2,                        no tables for Open MPI",
        "edit=set&name=&value=1,                        has no name",
        "edit=paint,                                    no such edit",
        "size=%zz,                                      not a URL-encoded form"
    })
    void saysWhatIsWrongWithAnEdit(String fields, String problem) throws IOException {
        assertThat(update(TWO_RAILS, fields)).startsWith("HTTP/1.1 200").contains("\"problem\"", problem);
    }

    @Test
    void givesAFatalSettingOneError() throws IOException {
        assertThat(update(TWO_RAILS, "edit=set&name=btl&value=tcp"))
                .contains("leaves out self")
                .doesNotContain("even if no rank sends to itself");
    }

    @Test
    void setsOneRailsBandwidthOverASettingForAll() throws IOException {
        String shared = TWO_RAILS.replace("pml: ob1", "pml: ob1, btl_tcp_bandwidth: 3000");

        // 1000 / (3000 + 1000)
        assertThat(update(shared, "edit=bandwidth&group=0&rail=1&value=1000")).contains("weight 25.0%", "weight 75.0%");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            btl_tcp_latency_eth1: 7        | edit=name&value=ens2 | btl_tcp_latency_ens2: 7
            btl_tcp_if_include: 'eth0,eth1'| edit=name&value=ens2 | eth0,ens2
            btl_tcp_if_include: 'eth1,eth0'| edit=remove-rail     | btl_tcp_if_include: eth0\\n
            btl_tcp_latency_eth10: 7       | edit=name&value=ens2 | btl_tcp_latency_eth10: 7
            """)
    void makesTheSettingsThatNameARailFollowIt(String setting, String edit, String after) throws IOException {
        assertThat(update(TWO_RAILS.replace("pml: ob1", setting), edit + "&group=0&rail=1"))
                .contains(after);
    }

    @Test
    void leavesOtherHostsTheirSettingWhenOneRenamesARail() throws IOException {
        String hosts = """
                mca: {btl_tcp_bandwidth_eth0: 700}
                hosts:
                  - {name: a, rails: [{name: eth0, btl: tcp, link: 1 Gb/s}]}
                  - {name: b, rails: [{name: eth0, btl: tcp, link: 1 Gb/s}]}
                """;
        assertThat(update(hosts, "edit=name&group=1&rail=0&value=ens1"))
                .containsSubsequence("btl_tcp_bandwidth_eth0: 700", "name: b", "btl_tcp_bandwidth_ens1: 700");
    }

    /** The server gives up on a stalled client after 30 s, so these are still open only if nobody waited for them. */
    @Test
    void servesOthersWhileClientsStallInMidUpload() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 32; i++) {
                Socket socket =
                        new Socket(server.address().getHost(), server.address().getPort());
                stalled.add(socket);
                socket.getOutputStream()
                        .write("POST /update HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nsize="
                                .getBytes(UTF_8));
            }
            assertThat(update(TWO_RAILS, "")).contains("weight 28.6%");

            stalled.get(0).getOutputStream().write("1MiB".getBytes(UTF_8));
            assertThat(stalled.get(0).getInputStream().readNBytes(12))
                    .asString(UTF_8)
                    .isEqualTo("HTTP/1.1 200");
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void saysSoWhenTuneFindsNothingToChange() throws IOException {
        assertThat(update("rails: [{name: eth0, btl: tcp, link: 1 Gb/s}]", "edit=tune"))
                .contains("no further setting that helps");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void showsEveryBundledScenario(String name) throws IOException {
        assertThat(post("/update", "example=" + name)).contains("\"verdict\"", "<table");
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void showsEveryLessonWithItsChart(String id) throws IOException {
        assertThat(post("/lesson", "id=" + id))
                .containsSubsequence("\"question\"", "Predict", "\"answer\"", "\"state\"")
                .contains("<svg");
    }

    @Test
    void namesTheRemedyWhenItsPortIsTaken() {
        Run second = Run.of("serve", "--port", server.address().getPort());

        assertThat(second.status()).isEqualTo(2);
        assertThat(second.err()).contains("cannot listen on port", "--port 0");
    }

    private static String update(String scenario, String fields) throws IOException {
        return post("/update", "scenario=" + URLEncoder.encode(scenario, UTF_8) + "&" + fields);
    }

    private static String post(String route, String body) throws IOException {
        return send("POST " + route, "Host: localhost", body);
    }

    private static String send(String request, String headers, String body) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            String head = request + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\nContent-Length: ";
            socket.getOutputStream().write((head + body.length() + "\r\n\r\n" + body).getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
