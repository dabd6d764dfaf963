package org.btlsim.cli.serve;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Starts the Chromium on PATH. Selenium is never left to download one. */
final class Browser {
    /** Held, since a logger that is collected forgets its level. It warns of DevTools versions, which go unused. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private Browser() {}

    /** Without a browser the calling tests are skipped, or fail under -Dbtlsim.browser=required. */
    static ChromeDriver start(Path downloads) {
        Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> driver = onPath("chromedriver");
        if (browser.isEmpty() || driver.isEmpty()) {
            String missing = "chromium and chromedriver are not on PATH";
            if ("required".equals(System.getProperty("btlsim.browser"))) {
                throw new AssertionError(missing);
            }
            System.err.println("Skipping the explorer's browser tests: " + missing);
            assumeTrue(false, missing);
        }
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(driver.orElseThrow())
                .withTimeout(Duration.ofMinutes(2))
                .build();
        return new ChromeDriver(service, options(downloads).setBinary(browser.orElseThrow()));
    }

    private static ChromeOptions options(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .addArguments("--headless", "--disable-gpu", "--window-size=1366,900", "--disable-dev-shm-usage")
                .addArguments("--no-first-run", "--disable-sync", "--disable-quic")
                .addArguments("--disable-background-networking", "--disable-component-update");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root otherwise.
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        return options;
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, 0))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }
}
