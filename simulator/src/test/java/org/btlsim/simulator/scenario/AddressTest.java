package org.btlsim.simulator.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @ValueSource(strings = {"10.0.0.1", "10.0.0.256/24", "10.0.0.1/33", "10.0.1/24", "fe80::1/64", "10.0.0.1/-1", ""})
    void refusesAnythingButIpv4WithAPrefix(String text) {
        assertThatThrownBy(() -> Address.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("10.0.0.1/24");
    }

    @Test
    void countsUpAcrossOctets() {
        assertThat(Address.parse("10.0.0.250/16").plus(10)).hasToString("10.0.1.4/16");
    }

    @ParameterizedTest
    @CsvSource({
        "192.168.1.77/24,192.168.1.0/24,192.168.1.200/8,true",
        "192.168.1.77/25,192.168.1.0/25,192.168.1.200/8,false",
        "200.1.2.3/0,0.0.0.0/0,10.0.0.1/32,true",
        "200.1.2.3/32,200.1.2.3/32,200.1.2.2/24,false"
    })
    void masksByItsOwnPrefix(String address, String network, String other, boolean contains) {
        assertThat(Address.parse(address).network()).hasToString(network);
        assertThat(Address.parse(address).contains(Address.parse(other))).isEqualTo(contains);
    }

    @ParameterizedTest
    @CsvSource({
        "10.255.0.1,true", "11.0.0.1,false", "172.15.255.255,false", "172.16.0.0,true", "172.31.255.255,true",
        "172.32.0.0,false", "192.168.0.1,true", "192.169.0.1,false", "169.254.1.1,true", "100.64.0.1,false"
    })
    void knowsOpenMpisPrivateRanges(String address, boolean isPrivate) {
        assertThat(Address.parse(address + "/24").isPrivate()).isEqualTo(isPrivate);
    }

    @Property(seed = "1", tries = 300)
    void readsBackWhatItWrites(@ForAll int bits, @ForAll @IntRange(max = 32) int prefixLength) {
        Address address = new Address(bits, prefixLength);
        assertThat(Address.parse(address.toString())).isEqualTo(address);
    }
}
