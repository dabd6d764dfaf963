package org.btlsim.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxValue;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.HostMemory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Spellings as {@code ucx_info -c} read them back: null where it refused one, and ? where it lacks the variable. */
class UcxValuesTest {
    static Stream<Arguments> recorded() {
        return Case.in("ucx-values.jsonl")
                .flatMap(row -> row.object("read_as").fields().entrySet().stream()
                        .map(read -> Arguments.of(row.text("name"), row.text("text"), read.getKey(), read.getValue())));
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void readsAValueAsUcxDoes(String name, String text, String version, String readBack) {
        Setting setting = Setting.ofVariable(name, text, Layer.ENVIRONMENT, Place.of("job.sh"));

        Optional<UcxValue> value = new UcxConfiguration(UcxVersion.parse(version), List.of(setting)).read(setting);

        assertThat(value.isEmpty() ? "?" : printed(name, value.get())).isEqualTo(readBack);
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void anAuditFindsTheNamesAndValuesThatUcxRefuses(String name, String text, String version, String readBack) {
        AuditOptions options = new AuditOptions(
                Release.parse("5.0"), null, UcxVersion.parse(version), List.of(), Set.of(), HostMemory.UNKNOWN);

        Audit audit = Audits.of(options, "job.sh", "export " + name + "='" + text + "'\nmpirun --mca pml ucx ./a\n");

        assertThat(audit.findings())
                .filteredOn(Finding::isSerious)
                .map(Finding::rule)
                .filteredOn(rule -> rule.matches("value-rejected|unknown-parameter"))
                .isEqualTo(
                        readBack == null
                                ? List.of("value-rejected")
                                : readBack.equals("?") ? List.of("unknown-parameter") : List.of());
    }

    /** As ucx_info prints the values of these cases. */
    private static String printed(String name, UcxValue value) {
        if (value instanceof UcxValue.Count count) {
            long number = count.value();
            boolean inKibibytes = number > 0 && number % 1024 == 0;
            return number == Long.MAX_VALUE ? "inf" : inKibibytes ? number / 1024 + "K" : Long.toString(number);
        }
        if (value instanceof UcxValue.Real real) {
            return name.endsWith("_BW")
                    ? rate(real.value())
                    : String.format(Locale.ROOT, "%.3f", real.value()).replace("Infinity", "inf");
        }
        if (value instanceof UcxValue.Items items) {
            return (items.negated() ? "^" : "") + String.join(",", items.names());
        }
        if (value instanceof UcxValue.Keyed keyed) {
            return keyed.parts().entrySet().stream()
                    .map((Map.Entry<String, UcxValue> part) -> part.getKey() + ":" + printed(name, part.getValue()))
                    .collect(Collectors.joining(","));
        }
        return value instanceof UcxValue.Word word ? word.text() : null;
    }

    private static String rate(double bytesPerSecond) {
        int power = 0;
        while (bytesPerSecond / Math.pow(1024, power) > 50_000) {
            power++;
        }
        return String.format(
                Locale.ROOT,
                "%.2f%sBps",
                bytesPerSecond / Math.pow(1024, power),
                List.of("", "K", "M", "G").get(power));
    }
}
