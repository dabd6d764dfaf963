package org.btlsim.simulator.fabric.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RosterTest {
    @Test
    void spellsOutAFew() {
        assertThat(Roster.inBrief(List.of("n1", "n2", "n3"))).isEqualTo("n1, n2, n3");
    }

    @Test
    void foldsRunsAndCountsTheRest() {
        List<String> names = List.of("cn08", "cn09", "cn10", "login", "cn12", "gpu13", "gpu14");
        assertThat(Roster.inRanges(names, 9)).isEqualTo("cn[08-10], login, cn12, gpu[13-14]");
        assertThat(Roster.inRanges(names, 1)).isEqualTo("cn[08-10] and 4 more");
    }

    @Test
    void aChangeOfPaddingEndsARun() {
        assertThat(Roster.inRanges(List.of("n9", "n10", "n011"), 9)).isEqualTo("n[9-10,011]");
    }

    @Test
    void foldsANumberInsideAName() {
        List<String> names = List.of("c1-ib", "c2-ib", "c4-ib", "c6-ib");
        assertThat(Roster.inRanges(names, 2)).isEqualTo("c[1-2,4]-ib and 1 more");
    }
}
