package org.btlsim.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;

/** No edit is lost, and none reaches further than was meant. */
class KeepingWorkTest extends InBrowser {
    private static final String THREE_RAILS = """
            mca: {pml: ob1, btl_tcp_links: 1, btl_tcp_latency: 100}
            rails:
              - {name: eth0, btl: tcp, link: 25 Gb/s}
              - {name: eth1, btl: tcp, link: 10 Gb/s}
              - {name: eth2, btl: tcp, link: 10 Gb/s}
            """;

    @Test
    void removesOneThingForADoubleClickAndUndoesIt() {
        open(THREE_RAILS);
        new Actions(browser)
                .doubleClick(find("[data-rail='0'] [data-edit=remove-rail]"))
                .perform();
        assertThat(scenarioText()).doesNotContain("eth0").contains("eth1", "eth2");
        new Actions(browser)
                .doubleClick(find("[data-name=btl_tcp_links] button"))
                .perform();
        assertThat(scenarioText()).doesNotContain("btl_tcp_links").contains("pml", "btl_tcp_latency");

        new Actions(browser).doubleClick(find("#undo")).perform();
        await("the first text", () -> scenarioText().equals(THREE_RAILS));
        find("#redo").click();
        assertThat(scenarioText()).doesNotContain("eth0").contains("btl_tcp_links");
    }

    @Test
    void undoesAWholeSlideInOneStep() {
        openTwoRails();
        for (int press = 0; press < 4; press++) {
            find(ETH1 + "[type=range]").sendKeys(Keys.ARROW_LEFT);
            scenarioText();
        }
        find(ETH1 + "[type=range]").sendKeys(Keys.chord(Keys.CONTROL, "z"));
        assertThat(scenarioText()).isEqualTo(ServerTest.TWO_RAILS);
        assertThat(value(ETH1 + "[type=range]")).isEqualTo("10000");
    }

    @Test
    void appliesARefusedEditOnceAnotherCuresIt() {
        openTwoRails();
        new Select(find(ETH1 + "select")).selectByValue("openib");
        await(ETH1 + ".problem", "openib");
        assertThat(text("#stale")).isNotEmpty();

        new Select(find("#release")).selectByValue("4.1.8");
        assertThat(scenarioText()).contains("btl: openib", "4.1.8");
        assertThat(all("[aria-invalid]")).isEmpty();
    }

    @Test
    void appliesTwoRefusedEditsThatAreRightTogether() {
        open("{openmpi: 1.6, rails: [{name: myri0, btl: mx, link: 10 Gb/s}]}");
        new Select(find("[data-rail='0'] select")).selectByValue("uct");
        await("[data-rail='0'] .problem", "uct");

        new Select(find("#release")).selectByValue("4.1.8");
        assertThat(scenarioText()).contains("btl: uct", "4.1.8");
        assertThat(all("[aria-invalid]")).isEmpty();
    }

    @Test
    void changesOneHostsBandwidthAlone() {
        open("""
                mca: {pml: ob1}
                hosts:
                  - name: a
                    mca: {btl_tcp_bandwidth_eth1: 5000}
                    rails: &both [{name: eth0, btl: tcp, link: 25 Gb/s}, {name: eth1, btl: tcp, link: 10 Gb/s}]
                  - name: b
                    mca: {btl_tcp_bandwidth_eth1: 7000}
                    rails: *both
                """);
        type("[data-group='1'] " + ETH1_BANDWIDTH, "9000");

        assertThat(scenarioText()).containsSubsequence("name: a", "eth1: 5000", "name: b", "eth1: 9000");
        assertThat(value("[data-group='0'] .settings input")).isEqualTo("5000");
    }

    @Test
    void letsASettingFollowItsRail() {
        openTwoRails();
        type(ETH1_BANDWIDTH, "5000");
        type(ETH1 + "[data-edit=name]", "ens2");
        assertThat(scenarioText()).contains("btl_tcp_bandwidth_ens2: 5000").doesNotContain("eth1");

        find(ETH1 + "[data-edit=remove-rail]").click();
        assertThat(scenarioText()).doesNotContain("btl_tcp_bandwidth");
    }

    @Test
    void keepsADraftWithAMistakeUntilItIsDiscarded() {
        openTwoRails();
        find("#source summary").click();
        type("#scenario", "rails: [oops]");
        await("#source .problem", "scenario:1");

        find("#to-course").click();
        await("#lesson-title", "Weights");
        find("#to-explorer").click();
        assertThat(scenarioText()).isEqualTo("rails: [oops]");
        browser.navigate().refresh();
        await("#source .problem", "scenario:1");
        assertThat(scenarioText()).isEqualTo("rails: [oops]");

        find("#discard").click();
        assertThat(scenarioText()).isEqualTo(ServerTest.TWO_RAILS);
    }

    @Test
    void keepsAnEditOverAReloadInTheCourse() {
        openTwoRails();
        type(ETH1_BANDWIDTH, "1250");
        await(ETH1, "weight 4.8%");
        scenarioText();

        find("#to-course").click();
        await("#lesson-title", "Weights");
        browser.navigate().refresh();
        await("#lesson-title", "Weights");
        find("#to-explorer").click();
        await(ETH1, "weight 4.8%");
    }

    @Test
    void startsABlankScenarioThatCanBeNamedAndUndone() {
        openTwoRails();
        find("#blank").click();
        await("#title", "New scenario");
        type("#scenario-name", "Rack 7");
        await("#title", "Rack 7");
        assertThat(all("[data-rail]")).hasSize(1);

        find("#undo").click();
        find("#undo").click();
        await(ETH1, "weight 28.6%");
    }
}
