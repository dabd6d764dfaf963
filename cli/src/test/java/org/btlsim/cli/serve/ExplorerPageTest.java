package org.btlsim.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.btlsim.reports.course.Course;
import org.btlsim.reports.course.Lesson;
import org.btlsim.scenarios.text.Examples;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Uses the page as a student would. Its rails are 25 and 10 Gb/s, so eth1 starts with 10/35 = 28.6%. */
class ExplorerPageTest {
    private static final String ETH1 = "[data-rail='1'] ";
    private static final String ETH1_BANDWIDTH = ETH1 + "[inputmode=numeric]";

    @TempDir
    static Path downloads;

    private static ChromeDriver browser;
    private static Server server;

    @BeforeAll
    static void start() throws IOException {
        browser = Browser.start(downloads);
        server = Server.start(0, System.err::println);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
        if (server != null) {
            server.close();
        }
    }

    @AfterEach
    void leavesTheConsoleEmpty() {
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    }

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
        assertThat(text("#notice")).contains("--mca btl_tcp_bandwidth_eth");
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

    @Test
    void keepsAScenarioFromTheAddressThatItCannotRead() {
        visit(server.address() + "#scenario=rails:+[oops]");

        await("#source .problem", "scenario:1");
        await("#result", "Mb/s");

        find("[data-edit=add-rail]").click();
        await("[data-rail='2']", "eth2");
        assertThat(value("#scenario")).isEqualTo("rails: [oops]");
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
        assertThat(downloaded("weights-declared-beside-true.svg"))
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

    private static void openTwoRails() {
        visit(server.address() + "#scenario=" + URLEncoder.encode(ServerTest.TWO_RAILS, UTF_8));
        await(ETH1, "weight 28.6%");
    }

    /** By way of a blank page, so that nothing is left of the page before. */
    private static void visit(String address) {
        browser.get("about:blank");
        browser.get(address);
    }

    private static void type(String selector, String text) {
        find(selector)
                .sendKeys(Keys.chord(Keys.CONTROL, "a"), text, selector.equals("#scenario") ? Keys.TAB : Keys.ENTER);
    }

    private static String downloaded(String name) throws IOException {
        await(name, () -> downloads.resolve(name).toFile().length() > 0);
        return Files.readString(downloads.resolve(name));
    }

    private static void await(String selector, String expected) {
        await(expected + " in " + selector, () -> text(selector).contains(expected));
    }

    private static void await(String what, BooleanSupplier condition) {
        new WebDriverWait(browser, Duration.ofSeconds(30), Duration.ofMillis(25))
                .withMessage(() -> what + "; the page reads:\n" + text("body"))
                .until(driver -> condition.getAsBoolean());
    }

    /** Read in one step, since a reply may replace the element at any time. */
    private static String text(String selector) {
        return (String) browser.executeScript(
                "const found = document.querySelector(arguments[0]); return found?.checkVisibility() ? found.innerText : ''",
                selector);
    }

    private static String value(String selector) {
        return find(selector).getDomProperty("value");
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }
}
