package org.btlsim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.cli.shell.Terminal;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** One run of btlsim in this process: {@code Run.of("--version")}, or {@code Run.in(folder).stdin(text).of(...)}. */
public record Run(int status, String out, String err) {
    /** The root of the checkout. */
    public static final Path PROJECT = Path.of("").toAbsolutePath().getParent();

    /** Runs in the module's directory, with no input and an empty environment. Arguments may be paths. */
    public static Run of(Object... args) {
        return in(Path.of("")).of(args);
    }

    public static Setup in(Path directory) {
        return new Setup(directory, "", Map.of());
    }

    /** Standard output as maps, lists, strings and numbers. */
    @SuppressWarnings("unchecked")
    public Map<String, Object> json() {
        assertThat(out).as(err).startsWith("{");
        LoadSettings settings =
                LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
        return (Map<String, Object>) new Load(settings).loadFromString(out);
    }

    public record Setup(Path directory, String input, Map<String, String> environment) {
        public Setup stdin(String text) {
            return new Setup(directory, text, environment);
        }

        public Setup env(Map<String, String> variables) {
            return new Setup(directory, input, variables);
        }

        public Run of(Object... args) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            Terminal terminal =
                    new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, environment, directory);
            int status = Main.run(terminal, Stream.of(args).map(String::valueOf).toArray(String[]::new));
            return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
        }
    }
}
