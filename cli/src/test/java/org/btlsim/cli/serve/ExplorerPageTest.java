package org.btlsim.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.btlsim.reports.course.Lesson;
import org.btlsim.scenarios.text.Examples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;

class ExplorerPageTest extends InBrowser {
    @Test
    void movesTheSplitWhenABandwidthChangesAndTuneMovesItBack() {
        openTwoRails();

        type(ETH1_BANDWIDTH, "1250");

        // 1250 / (25000 + 1250)
        await(ETH1, "weight 4.8%");
        assertThat(text("#result")).contains("95.2%", "unit-mismatch");
        assertThat(text("#result figure")).contains("4.8%");

        find("#tune").click();

        await(ETH1, "weight 28.6%");
        assertThat(text("#tuned")).contains("--mca btl_tcp_bandwidth_eth");
        assertThat(text("#result")).doesNotContain("unit-mismatch");
    }

    @Test
    void dragsABandwidthToAnEighthByMouse() {
        openTwoRails();
        WebElement slider = find(ETH1 + "[type=range]");

        // 1250 is the fourth of 79 steps after 250. The thumb is 16 pixels wide, and offsets count from the middle.
        int offset = (int) Math.round((slider.getSize().getWidth() - 16) * (4.0 / 79 - 0.5));
        new Actions(browser)
                .clickAndHold(slider)
                .moveToElement(slider, offset, 0)
                .release()
                .perform();

        await(ETH1, "weight 4.8%");
        assertThat(value(ETH1_BANDWIDTH)).isEqualTo("1250");
    }

    @Test
    void slidesByKeyboard() {
        openTwoRails();

        // Four steps of 250 leave 9000, and 9000 / 34000 is 26.5%.
        find(ETH1 + "[type=range]").sendKeys(Keys.ARROW_LEFT.toString().repeat(4));
        await(ETH1, "weight 26.5%");
        assertThat(value(ETH1_BANDWIDTH)).isEqualTo("9000");

        find("#size-slider").sendKeys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        await("4 B in the size field", () -> value("#size").equals("4 B"));
    }

    @Test
    void restoresItsStateFromTheAddress() {
        openTwoRails();
        type(ETH1_BANDWIDTH, "5000");
        type("#size", "3 MiB");
        await("the size in the address", () -> browser.getCurrentUrl().endsWith("size=3+MiB"));

        visit(browser.getCurrentUrl());

        await(ETH1, "weight 16.7%");
        assertThat(value("#size")).isEqualTo("3 MiB");
    }

    @Test
    void addsAndRemovesRailsAndSettings() {
        openTwoRails();

        find("[data-edit=add-rail]").click();
        await("[data-rail='2']", "eth2: weight 22.2%");

        find("[data-rail='0'] [data-edit=remove-rail]").click();
        await("[data-rail='0']", "eth1: weight 50.0%");

        type("#new-setting [name=value]", "eth2");
        type("#new-setting [name=name]", "btl_tcp_if_include");
        await("[data-rail='0']", "eth1: idle");

        find("[data-name=btl_tcp_if_include] button").click();
        await("[data-rail='0']", "eth1: weight 50.0%");

        new Select(find("#release")).selectByValue("4.1.8");
        await("#result .subtitle", "4.1.8");
    }

    @Test
    void showsAProblemBesideItsFieldAndKeepsWhatWasTyped() {
        openTwoRails();
        String link = ETH1 + "[data-edit=link]";

        type(link, "10 gb/s");
        await(ETH1 + ".problem", "bits or bytes");
        type("#size", "2 MiB");
        await("the size in the address", () -> browser.getCurrentUrl().endsWith("size=2+MiB"));
        assertThat(value(link)).isEqualTo("10 gb/s");

        type(link, "25 Gb/s");
        await(ETH1, "weight 50.0%");
        assertThat(all(ETH1 + ".problem")).isEmpty();
    }

    @Test
    void keepsMarkupInAPastedScenarioAsText() {
        visit(server.address().toString());
        await("#result", "Mb/s");
        String markup = "<img/src=x>";

        find("#source summary").click();
        type("#scenario", "{name: %1$s, rails: [{name: %1$s, btl: tcp, link: 1 Gb/s}]}".formatted(markup));

        await("#title", markup);
        assertThat(text("#result")).contains(markup);
        assertThat(text("[data-rail='0']")).contains(markup);
        assertThat(all("img")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "#example=latency-trap&size=big, big",
        "#example=latency-trip, latency-trap",
        "#exmaple=latency-trap, exmaple",
        "#shared-bus, shared-bus",
        "#scenario=rails:+[oops], scenario:1"
    })
    void opensNothingElseAtABadAddress(String address, String problem) {
        visit(server.address() + address);
        await("#trouble", problem);
        assertThat(browser.getCurrentUrl()).endsWith(address);
        assertThat(text("#result")).isEmpty();
        assertThat(value("#scenario")).isEqualTo(address.contains("oops") ? "rails: [oops]" : "");

        new Select(find("#example")).selectByValue("latency-trap");
        await(ETH1, "idle");
        assertThat(text("#trouble")).isEmpty();
    }

    @Test
    void takesOneStepForEachPressInTheListOfScenarios() {
        List<String> names = Examples.scenarioNames();
        visit(server.address() + "#example=" + names.get(0));
        await("#verdict", " ");
        for (int press = 0; press < 5; press++) {
            find("#example").sendKeys(Keys.ARROW_DOWN);
        }
        assertThat(scenarioText()).isEqualTo(Examples.scenario(names.get(5)).text());
        assertThat(value("#example")).isEqualTo(names.get(5));
    }

    @Test
    void saysBesideASliderWhyItMovesNothing() {
        visit(server.address() + "#example=mx-unit-mismatch");
        await(ETH1, "weight 7.2%");
        find(ETH1 + "[type=range]").sendKeys(Keys.ARROW_RIGHT);
        await(ETH1 + ".findings", "btl_mx_bandwidth has no effect");
    }

    @Test
    void callsARailIdleThatItsLatencyLeavesOut() {
        openTwoRails();
        type(ETH1 + "[data-edit=latency]", "101");
        await(ETH1 + "legend", "eth1: idle");
        assertThat(text(ETH1 + ".findings")).contains("latency");
        assertThat(text("[data-rail='0'] legend")).isEqualTo("eth0: weight 71.4%, carries 100%");
    }

    @Test
    void saysWhyARailIsIdleOnItsOwnHostsCardAlone() {
        open("""
                hosts:
                  - name: a
                    env: {UCX_MAX_RNDV_RAILS: 1}
                    rails: &both
                      - {name: "mlx5_0:1", layer: infiniband, link: HDR}
                      - {name: "mlx5_1:1", layer: infiniband, link: HDR}
                  - {name: b, rails: *both}
                """);

        // The receiver's limit decides, so it is b that sends on one rail.
        assertThat(text("[data-group='0'] " + ETH1)).contains("weight 50.0%").doesNotContain("idle");
        assertThat(text("[data-group='1'] " + ETH1)).contains("is idle", "UCX_MAX_RNDV_RAILS is 1");
    }

    @Test
    void saysWhyAVersionOfUcxChangesNothing() {
        visit(server.address().toString());
        await(ETH1, "weight 28.6%");
        assertThat(text("#ucx-findings")).isEmpty();

        new Select(find("#ucx")).selectByValue("1.18");
        await("#ucx-findings", "pml leaves out ucx");
    }

    @ParameterizedTest
    @ValueSource(ints = {1366, 390})
    void showsTheWholeValueOfEachFieldOfARail(int width) {
        resize(width, 768);
        open("{mca: {pml: ob1}, rails: [{name: eth0, btl: tcp, link: 400 Gb/s}]}");

        assertThat(all(".rail input"))
                .allSatisfy(field -> assertThat(field.getDomProperty("scrollWidth"))
                        .as(field.getDomAttribute("data-edit"))
                        .isEqualTo(field.getDomProperty("clientWidth")));
    }

    @Test
    void followsUcxsVersionAndVariables() {
        open("""
                ucx: 1.18
                rails:
                  - {name: "mlx5_0:1", layer: infiniband, link: HDR}
                  - {name: "mlx5_1:1", layer: infiniband, link: HDR}
                  - {name: "mlx5_2:1", layer: infiniband, link: HDR}
                """);
        await("[data-rail='2'] legend", "idle");
        assertThat(text("[data-rail='2'] .findings")).contains("UCX_MAX_RNDV_RAILS");
        assertThat(find(ETH1_BANDWIDTH).isDisplayed()).isFalse();

        type("[data-rail='0'] [data-edit=numa]", "21");
        await("[data-rail='2']", "weight 50.0%");

        type("[data-rail='0'] [data-edit=numa]", "10");
        type("#new-setting [name=value]", "3");
        type("#new-setting [name=name]", "UCX_MAX_RNDV_RAILS");
        await("[data-rail='2']", "weight 33.3%");

        new Select(find("#ucx")).selectByValue("1.13");
        await("#result .subtitle", "UCX 1.13");
    }

    @ParameterizedTest
    @ValueSource(strings = {"latency", "OMPI_MCA_btl_tcp_latency_eth1", "UCX_MAX_RNDV_RAIL"})
    void putsAFindingBesideASettingThatIsMisnamed(String name) {
        openTwoRails();
        type("#new-setting [name=value]", "5");
        type("#new-setting [name=name]", name);
        await("[data-name=" + name + "] .findings", name);
    }

    @Test
    void keepsWhatTuneAppliedWithItsReasons() {
        visit(server.address().toString());
        await(ETH1, "weight 28.6%");
        type("[data-rail='0'] [inputmode=numeric]", "5000");
        await(ETH1, "weight 66.7%");
        find("#tune").click();
        await("#tuned-command", "--mca");
        find("#tune").click();
        await("#notice", "no further setting");
        String chartWidth = find("#result svg").getDomAttribute("width");
        resize(1000, 768);
        await(
                "a chart of another width",
                () -> all("#result figure:first-of-type svg[width='" + chartWidth + "']")
                        .isEmpty());

        assertThat(text("#tuned-command")).matches("mpirun --mca btl_tcp_bandwidth_eth0 25000( \\.\\.\\.)?");
        assertThat(text("#tuned [data-show=reason]")).isNotBlank();
        find("#copy").click();
        await("#copy", "Copied");
    }

    @ParameterizedTest
    @CsvSource({"1366, 768", "375, 667"})
    void keepsTheVerdictAndFindingsInViewOfASlider(int width, int height) {
        resize(width, height);
        openTwoRails();
        type(ETH1_BANDWIDTH, "1250");
        await("#findings", "MB/s");
        browser.executeScript("document.querySelector('#outcome').scrollTop = 2000");

        for (String selector : List.of("#verdict", "#findings li", ETH1_BANDWIDTH)) {
            assertThat(browser.executeScript("""
                            const box = arguments[0].getBoundingClientRect();
                            return arguments[0].contains(document.elementFromPoint(box.x + 5, box.y + 5));
                            """, find(selector)))
                    .as(selector + " is in view")
                    .isEqualTo(true);
        }
    }

    @Test
    void showsTheProblemSheetWithoutItsAnswers() {
        visit(server.address() + "#lesson=");
        await("#sheets", "Problem sheet");
        find("#sheets a").click();
        await("#lesson-title", "Problem sheet");

        assertThat(text("article")).contains("eth0", "Print").doesNotContain("$ btlsim", "Show the answer");
    }

    @Test
    void drawsALessonsChartForAPhone() {
        resize(375, 667);
        visit(server.address() + "#lesson=03-small-messages");
        await("#lesson-title", "small messages");
        find("#fold summary").click();

        assertThat(lessonChartIsUnshrunk()).isTrue();
    }

    @Test
    void redrawsALessonsChartWhenAPhoneIsTurned() {
        resize(844, 390);
        visit(server.address() + "#lesson=03-small-messages");
        await("#lesson-title", "small messages");
        find("#fold summary").click();

        resize(390, 844);
        await("a chart that fits", ExplorerPageTest::lessonChartIsUnshrunk);
        assertThat(text("#answer")).isNotEmpty();
    }

    private static boolean lessonChartIsUnshrunk() {
        return (Boolean) browser.executeScript("""
                const chart = document.querySelector('#answer svg');
                return chart.getBoundingClientRect().width / chart.getAttribute('width') > 0.95;
                """);
    }

    @Test
    void picksABundledScenarioAndDownloadsItWithItsReport() throws IOException {
        openTwoRails();

        new Select(find("#example")).selectByValue("mx-unit-mismatch");
        await(ETH1, "myri0: weight 7.2%");

        find("#save-scenario").click();
        assertThat(downloaded("mx-unit-mismatch.yaml"))
                .isEqualTo(Examples.scenario("mx-unit-mismatch").text());
        find("#save-report").click();
        assertThat(downloaded("mx-unit-mismatch.html")).contains("<!DOCTYPE html>", "7.2%", "<svg");
        find("#result figure button").click();
        assertThat(downloaded("each-rails-share-of-a-message.svg"))
                .contains("xmlns=\"http://www.w3.org/2000/svg\"", "7.2%");
    }

    @Test
    void foldsALessonsAnswerAndLoadsItsScenario() {
        Lesson first = Course.lessons().get(0);
        visit(server.address().toString());

        find("#to-course").click();
        await("#lesson-title", first.title());
        assertThat(find("#answer").isDisplayed()).isFalse();

        find("#fold summary").sendKeys(Keys.ENTER);
        assertThat(find("#answer svg").isDisplayed()).isTrue();

        find("#try").click();
        // The lesson declares both rails alike.
        await(ETH1, "weight 50.0%");
    }

    @Test
    void goesOnToTheNextLessonAndLoadsItsMessageSize() {
        visit(server.address() + "#lesson=02-bits-against-bytes");
        await("#next", "small messages");

        find("#next").click();
        await("#lesson-title", "small messages");
        find("#try").click();

        await("#result", "A message of 1 KiB");
    }
}
