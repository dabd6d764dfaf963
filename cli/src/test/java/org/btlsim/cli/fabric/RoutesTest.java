package org.btlsim.cli.fabric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Fabrics simulated by ibsim, dumped by ibnetdiscover and routed by OpenSM, with the load of its tables. */
class RoutesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"two-tier-parallel", "two-tier-2to1"})
    @SuppressWarnings("unchecked")
    void theBusiestCableCarriesAboutWhatItDoesUnderOpenSm(String name) throws IOException {
        Path recording = Path.of("src/test/resources/fabric/routes", name).toAbsolutePath();
        Cluster cluster = new Cluster(Run.of("import", recording.resolve("ibnetdiscover.txt"), "--openmpi", "3.1.6")
                .out());
        Cluster.Result recorded = new Cluster.Result(
                (Map<String, Object>) new Load(LoadSettings.builder().build())
                        .loadFromString(Files.readString(recording.resolve("expect.json"))));
        List<String> hosts = (List<String>) recorded.fields().get("hosts");
        long ours = 0;
        long openSm = 0;
        for (Cluster.Result pattern : recorded.list("patterns")) {
            List<Integer> receivers = (List<Integer>) pattern.fields().get("to");
            StringBuilder table = new StringBuilder("from,to,bytes\n");
            for (int sender = 0; sender < hosts.size(); sender++) {
                table.append(hosts.get(sender) + "," + hosts.get(receivers.get(sender)) + ",1048576\n");
            }
            Path flows = Files.writeString(folder.resolve("flows.csv"), table);
            ours += cluster.json("--flows", flows, "--ideal")
                    .list("busiest_links")
                    .get(0)
                    .count("stripes");
            openSm += pattern.count("busiest");
        }
        assertThat(ours).isPositive().isCloseTo(openSm, withinPercentage(20));
    }
}
