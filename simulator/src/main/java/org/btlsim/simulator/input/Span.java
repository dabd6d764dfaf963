package org.btlsim.simulator.input;

/**
 * A stretch of a file's text. Lines and columns count from 1, and a column is one UTF-16 unit, as in SARIF.
 *
 * @param endColumn that of the first character after the stretch
 */
public record Span(String file, int line, int column, int endLine, int endColumn) {
    public Place place() {
        return new Place(file, line);
    }
}
