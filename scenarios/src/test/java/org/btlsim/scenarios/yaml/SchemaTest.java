package org.btlsim.scenarios.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.memory.JobSize;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.text.Labelled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** The schema for editors accepts what the reader accepts, and knows the same keys and limits. */
class SchemaTest {
    private static final JsonSchema SCHEMA = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
            .getSchema(TextFile.read(Path.of("scenario.schema.json")).text());

    private static JsonNode asEditorsSeeIt(TextFile file) {
        Load yaml = new Load(LoadSettings.builder().setSchema(new CoreSchema()).build());
        return new ObjectMapper().valueToTree(yaml.loadFromString(file.text()));
    }

    private static JsonNode at(String pointer) {
        return SCHEMA.getSchemaNode().at(pointer);
    }

    @ParameterizedTest
    @CsvSource({"SCENARIO, ''", "HOST, /$defs/host", "RAIL, /$defs/rail", "LINK, /$defs/link"})
    void hasTheReadersKeys(Section.Kind kind, String pointer) {
        assertThat(at(pointer + "/properties").fieldNames()).toIterable().containsExactlyElementsOf(kind.keys());
    }

    @Test
    void hasTheReadersLimitsAndDrivers() {
        assertThat(at("/$defs/rails/maxItems").asInt()).isEqualTo(RailValues.MOST_RAILS);
        assertThat(at("/$defs/processes/maximum").asInt()).isEqualTo(JobSize.MOST_PROCESSES_PER_NODE);
        assertThat(at("/$defs/link/properties/count/maximum").asInt()).isEqualTo(SwitchReader.MOST_CABLES);
        assertThat(at("/$defs/driver/examples")).map(JsonNode::asText).isEqualTo(Labelled.labels(Driver.values()));
    }

    static Stream<Path> acceptsEveryExample() {
        return Stream.of("examples", "src/test/resources/format-1")
                .flatMap(folder -> Stream.of(Path.of(folder).toFile().listFiles()))
                .map(File::toPath)
                .filter(file -> file.toString().matches(".*\\.(yaml|json)"));
    }

    @ParameterizedTest
    @MethodSource
    void acceptsEveryExample(Path file) {
        assertThat(SCHEMA.validate(asEditorsSeeIt(TextFile.read(file)))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{name: x}",
                "{rails: [], hosts: [{name: a, rails: []}]}",
                "{ram: 1 GiB, hosts: [{name: a, rails: []}]}",
                "{rails: [], format: 2}",
                "{rails: [], colour: red}",
                "{rails: [], mca: {btl: [tcp]}}",
                "{rails: [{name: e, btl: tcp}]}",
                "{rails: [{name: e, btl: tcp, link: 25000}]}",
                "{rails: [{name: e, btl: tcp, link: EDR, latency: 5}]}",
                "{rails: [{name: e, btl: tcp, link: EDR, address: 10.0.0.1}]}",
                "{rails: [], switches: [a, b], links: [{from: a, to: b, link: EDR, count: 0}]}"
            })
    void refusesWithTheReader(String text) {
        TextFile file = TextFile.of("s", text);

        assertThat(SCHEMA.validate(asEditorsSeeIt(file))).isNotEmpty();
        assertThatThrownBy(() -> ScenarioReader.read(file)).isInstanceOf(BadInputException.class);
    }
}
