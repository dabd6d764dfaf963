package org.btlsim.simulator.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    private static final List<String> KEYS = List.of("link", "latency", "address", "reported");

    @ParameterizedTest
    @CsvSource({"lnik,link", "LINK,link", "adress,address", "latancy,latency", "reportedd,reported", "bandwidth,", "'',"
    })
    void findsTheNameThatWasMeant(String typed, String meant) {
        assertThat(Spelling.nearest(typed, KEYS)).isEqualTo(Optional.ofNullable(meant));
    }

    @Test
    void prefersTheCloserOfTwo() {
        assertThat(Spelling.nearest("eth10", List.of("eth2", "eth1"))).contains("eth1");
    }

    @Test
    void doesNotOfferANameThatSharesNothing() {
        assertThat(Spelling.nearest("ib", List.of("mx", "sm"))).isEmpty();
    }

    @Test
    void listsAllNamesWhenNoneIsNear() {
        assertThat(Spelling.didYouMean("lnk", KEYS)).isEqualTo("did you mean link?");
        assertThat(Spelling.didYouMean("colour", KEYS)).isEqualTo("use one of link, latency, address, reported");
    }

    @Test
    void cutsALongQuoteBetweenCharacters() {
        assertThat(Spelling.quote("a b")).isEqualTo("\"a b\"");
        assertThat(Spelling.quote("x".repeat(81))).isEqualTo("\"" + "x".repeat(80) + "...\"");
        assertThat(Spelling.quote("x".repeat(79) + "😀😀")).isEqualTo("\"" + "x".repeat(79) + "😀...\"");
    }
}
