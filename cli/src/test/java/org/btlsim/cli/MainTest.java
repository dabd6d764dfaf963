package org.btlsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class MainTest {
    @Test
    void aloneItListsCommandsAndScenarios() {
        Run run = Run.of();

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("simulate", "audit", "serve").containsPattern("\n  mx-unit-mismatch +\\w");
    }

    @Test
    void suggestsTheNearestCommand() {
        assertThat(Run.of("simulte"))
                .isEqualTo(new Run(2, "", "btlsim: unknown command \"simulte\"; did you mean simulate?\n"));
    }

    @Test
    void everyCommandOfTheRehearsalStillRuns(@TempDir Path folder) throws IOException {
        assertThat(Rehearsal.run(folder))
                .allSatisfy((command, status) -> assertThat(status).as(command).isLessThan(2));
    }

    static Stream<String> everyHelpHasAnExample() {
        return withDescendants(Main.everyCommand())
                .map(command -> command.getCommandSpec().qualifiedName());
    }

    private static Stream<CommandLine> withDescendants(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(MainTest::withDescendants));
    }

    @Test
    void helpBreaksItsLinesAtSpacesOnly() {
        String help = Run.of("simulate", "--help").out();

        assertThat(help).contains("tcp:25Gb/s", "ucx-1.15", ".svg").doesNotContainPattern("(?m)^ {6}.{95}");
    }

    @ParameterizedTest
    @MethodSource
    void everyHelpHasAnExample(String command) {
        Run run = Run.of(Stream.of((command + " --help").split(" ", 0)).skip(1).toArray());

        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("Usage: " + command).containsPattern("(?m)^ +(.*\\| )?" + command + " ");
    }
}
