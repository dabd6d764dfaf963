package org.btlsim.cli.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.btlsim.simulator.text.Bundled;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** JSON keys are a promise: a command may gain keys, but each one that is listed must stay, with its type. */
class JsonKeysTest {
    private static final Path EXAMPLES = Run.PROJECT.resolve("scenarios/examples");

    /** The keys below these are the user's own names. */
    private static final Pattern NAMED_BY_USER = Pattern.compile("(.*messages\\[]\\.bytes|\\.settings|\\.mca)");

    /** The list has a command line, then its keys, indented. */
    static Stream<Arguments> commands() {
        return Stream.of(Bundled.text(JsonKeysTest.class, "json-keys.txt").split("\n(?=\\S)", 0))
                .map(block -> block.lines().map(String::strip).toList())
                .map(lines -> Arguments.of(lines.get(0), lines.subList(1, lines.size())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("commands")
    void keepsEveryKey(String command, List<String> promised) {
        Run run = Run.in(EXAMPLES).of((Object[]) (command + " --format json").split(" ", 0));

        Set<String> keys = new TreeSet<>();
        collect("", run.json(), keys);

        assertThat(promised).isNotEmpty();
        assertThat(keys).containsAll(promised);
    }

    private static void collect(String path, Object value, Set<String> keys) {
        if (value instanceof Map<?, ?> object) {
            boolean named = NAMED_BY_USER.matcher(path).matches();
            object.forEach((key, field) -> collect(path + "." + (named ? "*" : key), field, keys));
        } else if (value instanceof List<?> list) {
            keys.add(path + " list");
            list.forEach(item -> collect(path + "[]", item, keys));
        } else {
            keys.add(path);
            keys.add(path + (value instanceof Number ? " number" : value instanceof String ? " text" : ""));
        }
    }
}
