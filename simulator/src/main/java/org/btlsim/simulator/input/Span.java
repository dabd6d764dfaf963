package org.btlsim.simulator.input;

/**
 * A stretch of a file's text. Lines and columns count from 1, and a column is one UTF-16 unit, as in SARIF.
 *
 * @param endColumn that of the first character after the stretch
 */
public record Span(String file, int line, int column, int endLine, int endColumn) {
    /** Between two indices of a line's text. */
    public static Span onLine(Place line, int start, int end) {
        return new Span(line.file(), line.line(), start + 1, line.line(), end + 1);
    }

    /** Between two indices of its first line's part. */
    public Span part(int start, int end) {
        return new Span(file, line, column + start, line, column + end);
    }

    public Place place() {
        return new Place(file, line);
    }
}
