package org.btlsim.cli.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.btlsim.simulator.text.Bundled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Published figures, and others derived from the published formulas; each line of the file says which. */
class MemoryCasesTest {
    @TestFactory
    @SuppressWarnings("unchecked")
    Stream<DynamicTest> agreesWithEveryCase() {
        List<String> lines =
                Bundled.text(MemoryCasesTest.class, "cases.jsonl").lines().toList();
        assertThat(lines).hasSize(37);
        return lines.stream()
                .map(line -> DynamicTest.dynamicTest(
                        line,
                        () -> check((Map<String, Object>)
                                new Load(LoadSettings.builder().build()).loadFromString(line))));
    }

    private static void check(Map<String, Object> given) {
        switch ((String) given.get("kind")) {
            case "mtt-recommend" ->
                assertThat(mtt(given)).containsEntry("recommended_log_num_mtt", given.get("log_num_mtt"));
            case "mtt-kernel" -> assertThat(mtt(given)).containsEntry("kernel_limit_bytes", given.get("bytes"));
            case "mtt-limit" ->
                assertThat(mtt(given, "--log-num-mtt", given.get("log_num_mtt")))
                        .containsEntry("configured_limit_bytes", given.get("bytes"));
            case "viadev" -> checkViadev(given);
            default ->
                assertThat(json(List.of("queues", "--spec", given.get("spec"), "--peers", given.get("peers"))))
                        .containsEntry("bytes", given.get("bytes"))
                        .containsEntry("initial_bytes", given.get("initial_bytes"))
                        .containsEntry("credit_bytes", given.get("credit_bytes"));
        }
    }

    private static Map<String, Object> mtt(Map<String, Object> given, Object... more) {
        List<Object> args = new ArrayList<>(List.of(
                "mtt",
                "--ram",
                given.getOrDefault("ram_bytes", "64GiB"),
                "--page-size",
                given.get("page_size"),
                "--log-mtts-per-seg",
                given.get("log_mtts_per_seg")));
        args.addAll(List.of(more));
        return json(args);
    }

    private static void checkViadev(Map<String, Object> given) {
        List<Object> args = new ArrayList<>(
                List.of("viadev", "--nodes", given.get("nodes"), "--procs-per-node", given.get("procs_per_node")));
        if (given.get("defaults").equals(false)) {
            for (String name : List.of("num_rdma_buffers", "rq_depth", "sq_depth")) {
                args.addAll(List.of("--set", "VIADEV_" + name.toUpperCase(Locale.ROOT) + "=" + given.get(name)));
            }
        }
        Map<?, ?> expected = new HashMap<>((Map<?, ?>) given.get("bytes"));
        expected.remove("buffers_total");
        assertThat(json(args)).containsEntry("bytes", expected).containsEntry("peers", given.get("peers"));
    }

    private static Map<String, Object> json(List<Object> args) {
        return Run.of(Stream.of(List.of("memory"), args, List.of("--format", "json"))
                        .flatMap(List::stream)
                        .toArray())
                .json();
    }
}
