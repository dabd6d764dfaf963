package org.btlsim.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.btlsim.cli.shell.ExitStatus;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's commands print what it shows, and its links lead somewhere. */
class DocsTest {
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?![a-z]+:)([^)#\\s]+)[^)]*\\)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Run.PROJECT.resolve("docs"))) {
            return Stream.concat(Stream.of(Run.PROJECT.resolve("README.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(Run.PROJECT::relativize)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void commandsPrintWhatThePageShows(Path page, @TempDir Path folder) throws IOException {
        try (Sandbox sandbox = new Sandbox(folder)) {
            for (Example example : Example.allIn(Files.readAllLines(Run.PROJECT.resolve(page)))) {
                assertAsShown(page, example, sandbox.run(example.command()));
            }
        }
    }

    private static void assertAsShown(Path page, Example example, Run run) {
        String output = run.out() + run.err();
        String shown = String.join("\n", example.shown());
        boolean isStatusRight = run.status() < ExitStatus.BAD_INPUT || shown.startsWith("btlsim: ");

        assertThat(example.matches(output) && isStatusRight)
                .withFailMessage(
                        "%s:%d: %s%nshows%n%s%nbut exits with %d and prints%n%s",
                        page, example.line(), example.command(), shown, run.status(), output)
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        Path file = Run.PROJECT.resolve(page);

        assertThat(LOCAL_LINK.matcher(Files.readString(file)).results().map(link -> file.resolveSibling(link.group(1))))
                .allSatisfy(target -> assertThat(target).exists());
    }

    @ParameterizedTest
    @CsvSource({
        "a b c, true",
        "a ... c, true",
        "... b ..., true",
        "a b c ..., true",
        "a b, false",
        "... b, false",
        "c ... a, false"
    })
    void dotsSkipLinesAndNothingElseDoes(String shown, boolean matches) {
        assertThat(new Example(1, "btlsim", List.of(shown.split(" ", 0))).matches("a\nb \nc\n"))
                .isEqualTo(matches);
    }
}
