package org.btlsim.cli.shell;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.btlsim.scenarios.text.Inputs;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.text.Printable;

/** The streams, environment and working directory of one run. Text goes out as UTF-8 whatever the locale. */
public final class Terminal {
    private final Inputs inputs;
    private final StandardOutput out;
    private final PrintStream err;
    private final Map<String, String> environment;

    public Terminal(
            InputStream in, OutputStream out, OutputStream err, Map<String, String> environment, Path directory) {
        this.inputs = new Inputs(directory, in);
        this.out = new StandardOutput(out);
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.environment = environment;
    }

    /** One with no input, whose output goes nowhere. */
    public static Terminal silent(Path directory) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        return new Terminal(InputStream.nullInputStream(), nowhere, nowhere, System.getenv(), directory);
    }

    /** Reads what the user named: a file, {@code -} or a bundled file. */
    public TextFile read(String name) {
        return inputs.open(name);
    }

    public List<TextFile> read(List<String> names) {
        return names.stream().map(this::read).toList();
    }

    /** Where a name points on disk. */
    public Path resolve(String name) {
        return inputs.resolve(name);
    }

    public Map<String, String> environment() {
        return environment;
    }

    /** Prints to standard output. A result goes through {@link OutputOptions} instead. */
    public void println(String text) {
        byte[] bytes = (Printable.lines(text) + "\n").getBytes(StandardCharsets.UTF_8);
        out.write(bytes, 0, bytes.length);
    }

    /** Prints one line to standard error. */
    public void note(String line) {
        err.println(Printable.spelt(line, Printable::isPrintable));
    }

    void error(String message) {
        note("btlsim: " + message);
    }

    /** Reports a fault of btlsim's own, for which the trace is what a maintainer needs. */
    void fault(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        error("internal error; please report it with the input and these lines");
        err.print(Printable.lines(trace.toString()));
    }

    Inputs inputs() {
        return inputs;
    }

    OutputStream out() {
        return out;
    }
}
