package org.btlsim.scenarios.hostlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostListTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            node1               | node1
            n[08-11]            | n08 n09 n10 n11
            n[9-10,3]-ib        | n9-ib n10-ib n3-ib
            a,b[1-2],c          | a b1 b2 c
            r[1-2]n1,x          | r1n1 r2n1 x
            r1n[1-2],r2n[1-2]   | r1n1 r1n2 r2n1 r2n2
            """)
    void expandsAndCompresses(String list, String names) {
        assertThat(HostList.expand(list)).containsExactly(names.split(" ", 0));
        assertThat(HostList.compress(List.of(names.split(" ", 0)))).isEqualTo(list);
    }

    @Test
    void countsTheLastBracketFastest() {
        assertThat(HostList.expand("r[1-2]n[1, 3] x")).containsExactly("r1n1", "r1n3", "r2n1", "r2n3", "x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n[1-", "n]", "n[[1]]", "n[]", "n[a-c]", "n[3-1]", ",", "n[1-2-3]", "n\u001b"})
    void refusesMalformedLists(String list) {
        assertThatThrownBy(() -> HostList.expand(list)).hasMessageContaining("not a host list");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n[0-1000000]", "a[1-1001]b[1-1000]", "n[1-1000000],m", "n[1-999999999999999999]"})
    void refusesMoreThanAMillionNames(String list) {
        assertThatThrownBy(() -> HostList.expand(list)).hasMessageContaining("limit of 1,000,000");
    }

    @Test
    void takesAMillionNames() {
        assertThat(HostList.expand("a[1-1000]b[1-1000]").get(999_999)).isEqualTo("a1000b1000");
    }

    @Property(seed = "1", tries = 500)
    void compressionKeepsNamesAndOrder(
            @ForAll List<@Chars({'n', '0', '1', '2', '9'}) @StringLength(min = 1, max = 3) String> names) {
        if (!names.isEmpty()) {
            assertThat(HostList.expand(HostList.compress(names))).isEqualTo(names);
        }
    }
}
