package org.btlsim.cli.fabric;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.cli.Run;

/** A scenario under test, with {@code pml} set to ob1. */
record Cluster(String yaml) {
    /** Hosts with one 8 Gb/s rail, which is 10^9 bytes a second. */
    static String hosts(String names, String switchName) {
        return "{name: \"" + names + "\", rails: [{name: eth0, btl: tcp, link: 8 Gb/s, switch: " + switchName + "}]}";
    }

    Run run(Object... flags) {
        Object[] args = Stream.concat(Stream.of("fabric", "-", "--mca", "pml", "ob1"), Stream.of(flags))
                .toArray();
        return Run.in(Path.of("")).stdin(yaml).of(args);
    }

    Result json(Object... flags) {
        return new Result(run(Stream.concat(Stream.of(flags), Stream.of("--format", "json"))
                        .toArray())
                .json());
    }

    record Result(Map<String, Object> fields) {
        long count(String key) {
            return ((Number) fields.get(key)).longValue();
        }

        @SuppressWarnings("unchecked")
        List<Result> list(String key) {
            return ((List<Map<String, Object>>) fields.get(key))
                    .stream().map(Result::new).toList();
        }

        /** One key of each item of a list; null is NaN. */
        double[] numbers(String list, String key) {
            return list(list).stream()
                    .mapToDouble(
                            item -> item.fields.get(key) instanceof Number number ? number.doubleValue() : Double.NaN)
                    .toArray();
        }

        /** Each as its severity and message. */
        List<String> findings(String rule) {
            return list("findings").stream()
                    .filter(finding -> rule.equals(finding.fields.get("rule")))
                    .map(finding -> finding.fields.get("severity") + ": " + finding.fields.get("message"))
                    .toList();
        }

        List<Object> seriousRules() {
            return list("findings").stream()
                    .filter(finding -> !"note".equals(finding.fields.get("severity")))
                    .map(finding -> finding.fields.get("rule"))
                    .toList();
        }
    }
}
