package org.btlsim.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Behaviour observed on real Open MPI; the findings are model-labelled. */
@SuppressWarnings("unchecked")
class AuditCasesTest {
    private static final Path CASES = Path.of("src/test/resources/audit");

    static Stream<Path> folders() throws IOException {
        try (Stream<Path> folders = Files.list(CASES.resolve("cases"))) {
            return folders.sorted().toList().stream();
        }
    }

    static List<String> values() throws IOException {
        return Files.readAllLines(CASES.resolve("values.jsonl"));
    }

    @ParameterizedTest
    @MethodSource("folders")
    void findsJustWhatIsWrong(Path folder) throws IOException {
        Map<String, Object> expected = parse(Files.readString(folder.resolve("expect.json")));
        List<Object> arguments =
                new ArrayList<>(List.of("audit", "--format", "json", "--openmpi", expected.get("openmpi")));
        arguments.addAll((List<String>) expected.get("files"));
        Run run = Run.in(folder).of(arguments.toArray());

        assertThat(faults(run.json())).containsExactlyInAnyOrderElementsOf(faults(expected));
        assertThat(run.status()).isEqualTo(faults(expected).isEmpty() ? 0 : 1);
        ((Map<String, String>) expected.get("effective"))
                .forEach(
                        (name, value) -> assertThat(valueOf(name, run)).as(name).isEqualTo(value));
    }

    @ParameterizedTest
    @MethodSource("values")
    void readsAValueAsOpenMpiDid(String line, @TempDir Path folder) throws IOException {
        Map<String, Object> recorded = parse(line);
        String name = (String) recorded.get("parameter");
        List<Object> arguments =
                new ArrayList<>(List.of("audit", "--format", "json", "--openmpi", recorded.get("openmpi")));
        if (recorded.get("via").equals("file")) {
            arguments.add(
                    Files.writeString(folder.resolve("mca-params.conf"), name + " = " + recorded.get("text") + "\n"));
        } else {
            arguments.addAll(List.of("--mca", name, recorded.get("text")));
        }
        assertThat(valueOf(name, Run.of(arguments.toArray()))).isEqualTo(Objects.toString(recorded.get("value"), null));
    }

    static Map<String, Object> parse(String json) {
        return (Map<String, Object>) new Load(LoadSettings.builder().build()).loadFromString(json);
    }

    static List<String> faults(Map<String, Object> report) {
        return ((List<Map<String, Object>>) report.get("findings"))
                .stream()
                        .filter(finding -> !"note".equals(finding.get("severity")))
                        .map(finding -> Stream.of("rule", "parameter", "file", "line")
                                .map(finding::get)
                                .toList()
                                .toString())
                        .toList();
    }

    private static Object valueOf(String name, Run run) {
        return ((Map<String, Map<String, Object>>) run.json().get("settings"))
                .getOrDefault(name, Map.of())
                .get("value");
    }
}
