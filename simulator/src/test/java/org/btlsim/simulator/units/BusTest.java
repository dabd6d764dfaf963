package org.btlsim.simulator.units;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BusTest {
    // Transfers x coding x lanes x 256/280 for PCIe, or from PCIe 6 on transfers x lanes x 236/272; 64 bits x the clock
    // for PCI-X.
    @ParameterizedTest
    @CsvSource({
        "PCIe 1 x8,14.6,false",
        "pcie gen2 x8,29.3,false",
        "PCI Express 3.0 x8,57.6,false",
        "PCIe 4 x16,230.5,false",
        "PCIe 5 x16,460.9,false",
        "PCIe 6 x16,888.5,false",
        "PCI-X,8.53,true",
        "PCI-X 66 MHz,4.27,true",
        "PCI-X 266,17.07,true",
        "52 Gb/s,52,false"
    })
    void readsItsPayloadRate(String text, double gbps, boolean halfDuplex) {
        assertThat(Bus.parse(text).payload().toMbps() / 1000).isCloseTo(gbps, within(0.05));
        assertThat(Bus.parse(text).halfDuplex()).isEqualTo(halfDuplex);
        assertThat(Bus.parse(Bus.parse(text).toString())).isEqualTo(Bus.parse(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PCIe 3", "PCIe 3 x7", "PCIe 9 x8", "PCI-X 200", "52", ""})
    void refusesAnUnknownBus(String text) {
        assertThatThrownBy(() -> Bus.parse(text)).isInstanceOf(BadInputException.class);
    }
}
