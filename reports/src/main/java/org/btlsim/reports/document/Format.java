package org.btlsim.reports.document;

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

    /** Without the dot. */
    @Internal
    public String extension() {
        return extension;
    }
}
