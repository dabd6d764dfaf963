package org.btlsim.reports.chart;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.btlsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;

/** Starts AWT with the font that btlsim carries, so that charts draw alike everywhere, even with no fonts installed. */
final class BundledFont {
    private static final String FONT_CONFIGURATION = "sun.awt.fontconfig";

    private static @Nullable Font loaded;

    private BundledFont() {}

    /** Must be called before any other use of AWT. */
    static synchronized Font load() {
        if (loaded == null) {
            try {
                loaded = start();
            } catch (IOException | FontFormatException e) {
                throw new BadInputException(
                        "charts need a temporary file, and " + System.getProperty("java.io.tmpdir") + " takes none",
                        "name a writable folder, as in JDK_JAVA_OPTIONS=-Djava.io.tmpdir=$HOME/tmp");
            } catch (LinkageError e) {
                throw new BadInputException(
                        "charts need Java's graphics libraries, which did not load (" + e.getMessage() + ")",
                        "install FreeType and HarfBuzz (on Debian, libfreetype6 and libharfbuzz0b),"
                                + " or ask for text, JSON or CSV");
            }
        }
        return loaded;
    }

    private static Font start() throws IOException, FontFormatException {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        Path file = temporary(".ttf");
        try (InputStream font = requireNonNull(BundledFont.class.getResourceAsStream("font/DejaVuSans.ttf"));
                OutputStream copy = Files.newOutputStream(file)) {
            font.transferTo(copy);
        }
        if (usesFontconfig() && System.getProperty(FONT_CONFIGURATION) == null) {
            System.setProperty(FONT_CONFIGURATION, configuration(file).toString());
        }
        Font font = Font.createFont(Font.TRUETYPE_FONT, file.toFile());
        // Measuring loads the last of the native libraries, so that a missing one fails here.
        font.getStringBounds("x", new FontRenderContext(null, true, true));
        return font;
    }

    private static boolean usesFontconfig() {
        String system = System.getProperty("os.name");
        return !system.startsWith("Windows") && !system.startsWith("Mac");
    }

    /** Without this the JDK asks fontconfig for a default font, and throws if there is none. */
    private static Path configuration(Path font) throws IOException {
        Properties fonts = new Properties();
        fonts.setProperty("version", "1");
        fonts.setProperty("sequence.allfonts", "default");
        fonts.setProperty("allfonts.default", "DejaVu Sans");
        fonts.setProperty("filename.DejaVu_Sans", font.toString());
        Path file = temporary(".properties");
        try (OutputStream out = Files.newOutputStream(file)) {
            fonts.store(out, null);
        }
        return file;
    }

    private static Path temporary(String suffix) throws IOException {
        Path file = Files.createTempFile("btlsim-font", suffix);
        file.toFile().deleteOnExit();
        return file;
    }
}
