package org.btlsim.reports.document;

import java.util.Optional;
import org.btlsim.simulator.input.Internal;

/** The forms in which a report can be written. */
public enum Format {
    TEXT("txt"),
    JSON("json"),
    CSV("csv"),
    HTML("html"),
    /** The main chart. */
    PNG("png"),
    /** The main chart. */
    SVG("svg"),
    /** An audit, for code-scanning tools. */
    SARIF("sarif"),
    /** An imported scenario. */
    YAML("yaml"),
    /** Settings as an MCA parameter file. */
    CONF("conf"),
    /** Settings as {@code export} lines. */
    SH("sh");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    /** The format that a file's extension, given without the dot and in any case, stands for. */
    @Internal
    public static Optional<Format> ofExtension(String extension) {
        for (Format format : values()) {
            if (format.extension.equalsIgnoreCase(extension)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** Without the dot. */
    @Internal
    public String extension() {
        return extension;
    }
}
