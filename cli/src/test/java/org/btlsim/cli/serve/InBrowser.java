package org.btlsim.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Uses the page as a student would. Its usual rails are 25 and 10 Gb/s, so eth1 starts with 10/35 = 28.6%. */
abstract class InBrowser {
    static final String ETH1 = "[data-rail='1'] ";
    static final String ETH1_BANDWIDTH = ETH1 + "[inputmode=numeric]";

    @TempDir
    static Path downloads;

    static ChromeDriver browser;
    static Server server;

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

    @BeforeEach
    void startsOnALaptop() {
        resize(1366, 768);
    }

    static void resize(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    static void open(String scenario) {
        visit(server.address() + "#scenario=" + URLEncoder.encode(scenario, UTF_8));
        await("#verdict", " ");
    }

    /** Once every change has its reply. */
    static String scenarioText() {
        await("the last reply", () -> all("[aria-busy], [data-waiting]").isEmpty());
        return value("#scenario");
    }

    static void openTwoRails() {
        open(ServerTest.TWO_RAILS);
        await(ETH1, "weight 28.6%");
    }

    /** By way of a blank page, so that nothing is left of the page before. */
    static void visit(String address) {
        browser.executeScript("if (location.host) sessionStorage.clear()");
        browser.get("about:blank");
        browser.get(address);
    }

    static void type(String selector, String text) {
        find(selector)
                .sendKeys(Keys.chord(Keys.CONTROL, "a"), text, selector.equals("#scenario") ? Keys.TAB : Keys.ENTER);
    }

    static String downloaded(String name) throws IOException {
        await(name, () -> downloads.resolve(name).toFile().length() > 0);
        return Files.readString(downloads.resolve(name));
    }

    static void await(String selector, String expected) {
        await(expected + " in " + selector, () -> text(selector).contains(expected));
    }

    static void await(String what, BooleanSupplier condition) {
        new WebDriverWait(browser, Duration.ofSeconds(30), Duration.ofMillis(25))
                .withMessage(() -> what + "; the page reads:\n" + text("body"))
                .until(driver -> condition.getAsBoolean());
    }

    /** Read in one step, since a reply may replace the element at any time. */
    static String text(String selector) {
        return (String) browser.executeScript(
                "const found = document.querySelector(arguments[0]); return found?.checkVisibility() ? found.innerText : ''",
                selector);
    }

    static String value(String selector) {
        return find(selector).getDomProperty("value");
    }

    static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }
}
