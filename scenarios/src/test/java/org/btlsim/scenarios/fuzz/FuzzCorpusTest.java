package org.btlsim.scenarios.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the fuzzer's seeds and finds. Each lies in a folder named for its reader. */
class FuzzCorpusTest {
    static List<Path> inputs() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void isReadOrRefusedAsBadInput(Path input) {
        String reader = input.getParent().getFileName().toString();
        Throwable thrown = catchThrowable(() -> FuzzTarget.read(reader, Files.readAllBytes(input)));
        assertThat(Optional.ofNullable(thrown).stream()).hasOnlyElementsOfType(BadInputException.class);
    }
}
