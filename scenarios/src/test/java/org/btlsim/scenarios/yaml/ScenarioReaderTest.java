package org.btlsim.scenarios.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioReaderTest {
    private static final String CLEAN = """
            name: Two rails
            openmpi: 4.1.4
            rails:
              - name: eth0
                btl: tcp
                link: 25 Gb/s
              - name: eth1
                btl: tcp
                link: 10 Gb/s
            """;
    private static final String RAILS = "rails: [{name: e, btl: tcp, link: 1GbE}]";

    private static Scenario read(String text) {
        return ScenarioReader.read(TextFile.of("s", text));
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    static Stream<String> savedOtherwise() {
        return Stream.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace(' ', '\u00a0'),
                CLEAN.replace("tcp", "TCP"),
                CLEAN.replace("25 Gb/s", "'3125 MB/s '"),
                CLEAN.replace("\n", "  # note\n"),
                CLEAN.replace("\n", "\t\n"),
                CLEAN + "mca:\nswitches: ~\n---\n",
                CLEAN.stripTrailing());
    }

    @ParameterizedTest
    @MethodSource
    void savedOtherwise(String text) {
        assertThat(read(text)).isEqualTo(read(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            25 Gb/s      | 25000                       | s:6:
            link: 10     | lnik: 10                    | s:9: a rail has no key "lnik"; did you mean link?
            link: 10     | mtu: 10                     | s:7: a rail needs a value for link
            name: eth1   | name: eth0                  | s:7: the rail "eth0" is repeated from line 4
            name: Two    | rails: Two                  | s:3: the key "rails" is repeated from line 1
            name: Two    | mtu: Two                    | s:1: a scenario has no key "mtu"; it belongs to a rail
            4.1.4        | 9.9                         | s:2: btlsim has no tables for Open MPI "9.9"
            tcp          | mx                          | s:5: Open MPI 4.1.4 has no mx BTL
            tcp          | tpc                         | did you mean tcp?
            tcp          | vader                       | s:5: the vader BTL works within one host
            tcp          | [tcp]                       | s:5: btl must be one value
            `    link: 10` | `\tlink: 10`              | s:9: a tab indents this line
            `    link: 10` | `   link: 10`             | s:9: this is not valid YAML
            eth1         | eth\u001b1                  | s:7: the control character U+001B
            Two rails    | *x                          | s:1: the alias "*x"
            Two rails    | &x [*x]                     | s:1: the alias "*x"
            Two rails    | !x y                        | s:1: YAML takes a leading !
            Two rails    | "\\UFFFFFFFF"               | s:1: this is not valid YAML
            """)
    void refusesASlipAtItsLine(String right, String wrong, String message) {
        assertRefused(CLEAN.replace(right, wrong), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {format: 2, later: key} | does not read format "2"
            `# nothing` | holds only comments
            btl = tcp | this is not a scenario
            {name: x} | neither rails nor hosts
            {hosts: []} | hosts is empty
            {RAILS, hosts: [{name: a, RAILS}]} | rails cannot stand beside hosts
            {RAILS, mca: {btl: self,tcp}} | tcp has no value
            {RAILS, ram: 64} | RAM with its unit
            {RAILS, processes: 0} | processes cannot be "0"
            {hosts: [{name: n[1-2], RAILS}]} | put a host list in quotes
            {hosts: [{name: 'n[1-3]', RAILS}, {name: n2, RAILS}]} | the host "n2" is repeated
            {hosts: [{name: 'n[1-999999]', RAILS}, {name: 'a,b', RAILS}]} | limit of 1,000,000 hosts
            {hosts: [{name: a, RAILS}], switches: [a]} | both a host and a switch
            {RAILS, switches: ['s[1-2]', s2]} | the switch "s2" is repeated
            {RAILS, switches: 's[0-100000]'} | limit of 100,000 switches
            {RAILS, switches: [s1], links: [{from: s1, to: s2}]} | no switch "s2"; add it to switches, or did
            {RAILS, switches: 'a,b', links: [{from: a, to: 'a,b'}]} | cabled to itself
            {RAILS, switches: 'a,b,c', links: [{from: a, to: 'b,c', count: 2000001}]} | limit of 4,000,000 cables
            {switches: a, rails: [{name: e, btl: tcp, link: EDR, switch: b}]} | no switch "b"
            {rails: [{name: e, btl: tcp, link: EDR, address: 10.0.0.255/24}]} | 2 hosts run out of 10.0.0.0/24
            {rails: [{name: e, btl: tcp, link: EDR, mtu: 9}]} | out of range
            {rails: [{name: e, btl: openib, link: EDR, mtu: 1500}]} | InfiniBand has no MTU of 1500
            {rails: [{name: e, btl: openib, link: EDR, layer: rocee}]} | did you mean roce?
            {rails: [{name: 'a:1', btl: mx, link: EDR, bus: PCI-X}, {name: 'a:2', btl: mx, link: EDR, bus: PCIe 3 x8}]} | the adapter "a"
            """)
    void refusesWhatMakesNoSense(String text, String message) {
        assertRefused(text.replace("RAILS", RAILS), message);
    }

    @Test
    void refusesWhatIsPastALimit() {
        String aliases = IntStream.range(0, 40)
                .mapToObj(n -> "a%d: &a%<d [*a%d, *a%<d]\n".formatted(n + 1, n))
                .collect(Collectors.joining("", "a0: &a0 x\n", ""));
        String rails = IntStream.range(0, 65)
                .mapToObj("- {name: e%d, btl: tcp, link: 1GbE}\n"::formatted)
                .collect(Collectors.joining("", "rails:\n", ""));

        assertRefused(aliases, "limit of 1,500,000 values");
        assertRefused(
                "a: &a " + "x".repeat(1 << 20) + "\nb: [" + "*a, ".repeat(100) + "]", "limit of 1,500,000 values");
        assertRefused(rails, "s:66: a host is past the limit of 64 rails");
        assertRefused("name: " + "[".repeat(200_000), "limit of 32 levels");
        assertRefused("name: " + "x".repeat(3 << 20), "limit of 2 MiB");
        assertRefused(CLEAN + "---\n" + CLEAN, "s:11: a second document");
    }

    @Test
    void aliasesAndMergesShareRails() {
        Scenario scenario = read("""
                hosts:
                  - name: a
                    rails: &both
                      - &first {name: eth0, btl: tcp, link: 1GbE, switch: top}
                      - {name: eth1, <<: *first}
                  - {name: b, rails: *both}
                """);

        assertThat(scenario.host("b").rails())
                .extracting(Rail::name, Rail::btl)
                .containsExactly(tuple("eth0", "tcp"), tuple("eth1", "tcp"));
        assertThat(scenario.switches()).containsExactly("top");
    }

    @ParameterizedTest
    @ValueSource(strings = {"name: ", "name:  "})
    void aCharacterOfTwoUnitsMayStraddleTheParsersBuffer(String key) {
        String name = "\uD83D\uDE80".repeat(20_000);

        assertThat(read(key + name + "\n" + RAILS).name()).isEqualTo(name);
    }
}
