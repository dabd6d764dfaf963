package org.btlsim.simulator.mca;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigurationTest {
    private static final String LINKS = "btl_tcp_links";

    private static Setting setting(String name, String text, Layer layer) {
        return new Setting(name, text, layer, Place.of(layer.label()));
    }

    private static Configuration of(String release, Setting... settings) {
        return new Configuration(Release.parse(release), List.of(settings));
    }

    @Test
    void theStrongerLayerWinsAndThenTheLaterSetting() {
        Configuration settings = of(
                "4.1",
                setting(LINKS, "2", Layer.ENVIRONMENT),
                setting(LINKS, "3", Layer.ENVIRONMENT),
                setting(LINKS, "4", Layer.TUNE_FILE));
        assertThat(settings.number(LINKS)).hasValue(3);
    }

    @ParameterizedTest
    @CsvSource({"1.6, 3", "1.8, 2"})
    void theOverrideFileWinsWhereThereIsOne(String release, long links) {
        assertThat(of(release, setting(LINKS, "2", Layer.OVERRIDE_FILE), Setting.onCommandLine(LINKS, "3"))
                        .number(LINKS))
                .hasValue(links);
    }

    @Test
    void aRefusedWinnerLeavesTheDefaultAndNotTheLoser() {
        assertThat(of("4.1", setting(LINKS, "2", Layer.SITE_FILE), Setting.onCommandLine(LINKS, "10G"))
                        .number(LINKS))
                .isEmpty();
    }

    @Test
    void aSynonymSetsTheRealName() {
        assertThat(of("5.0", Setting.onCommandLine("btl_vader_eager_limit", "8k"))
                        .number("btl_sm_eager_limit"))
                .hasValue(8192);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|true", "self,tcp|true", "^^openib|true", "^self,tcp|false", "self, tcp|false"})
    void aListAllowsTcp(String list, boolean allowed) {
        assertThat(of("4.1", Setting.onCommandLine("btl", list))
                        .components("btl")
                        .allows("tcp"))
                .isEqualTo(allowed);
    }
}
