package org.btlsim.scenarios.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each sample, « and » enclose the whole statement. It sets {@code pml} to {@code ob1}. */
class SettingSpansTest {
    private static List<Setting> read(String name, String text, String release) {
        Release known = Release.parse(release);
        Setup setup = new Setup(
                known, SettingsFiles.of(List.of(TextFile.of(name, text))).readAs(known));
        return Stream.of(Namespace.values())
                .flatMap(setup::written)
                .map(Entry::setting)
                .toList();
    }

    private static String cut(String text, Span span) {
        List<String> lines = text.lines().toList();
        String joined = String.join("\n", lines.subList(span.line() - 1, span.endLine()));
        int tail = lines.get(span.endLine() - 1).length() - (span.endColumn() - 1);
        return joined.substring(span.column() - 1, joined.length() - tail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            mca-params.conf | 4.1 | ` «pml = ob1»  ⏎`
            a.tune          | 4.1 | -x A «--mca pml "ob1"» ⏎
            a.tune          | 5.0 | «--mca pml "ob1"»⏎
            a.tune          | 5.0 | «-x OMPI_MCA_pml=ob1»⏎
            job.sh          | 4.1 | cd x; «export OMPI_MCA_pml="ob1"» # why
            job.sh          | 4.1 | true⏎  «OMPI_MCA_pml='ob1'»⏎mpirun a
            job.sh          | 4.1 | «setenv OMPI_MCA_pml ob1»
            job.sh          | 4.1 | mpirun -n 2 «--mca pml \\⏎  ob1» a
            job.sh          | 4.1 | A="-n 2 «-mca pml ob1»"⏎mpirun $A a
            job.sh          | 4.1 | mpirun «-x "OMPI_MCA_pml=ob1"» a
            env.txt         | 4.1 | «OMPI_MCA_pml=ob1»
            Dockerfile      | 4.1 | FROM x⏎«ENV OMPI_MCA_pml ob1»
            a.lua           | 4.1 | «setenv( "OMPI_MCA_pml", 'ob1' )» -- why
            a.tcl           | 4.1 | «setenv OMPI_MCA_pml {ob1}»
            a.yaml          | 4.1 | containers:⏎- env:⏎  «- name: OMPI_MCA_pml⏎    value: "ob1"»
            a.yaml          | 4.1 | containers:⏎- args: [sh, -c, "mpirun «--mca pml ob1» a"]
            """)
    void findsTheNameTheValueAndTheWhole(String file, String release, String sample) {
        String marked = sample.replace('⏎', '\n');
        String text = marked.replaceAll("[«»]", "");
        Setting.Spans spans = read(file, text, release).get(0).spans();
        assertThat(cut(text, spans.name())).isEqualTo(text.contains("OMPI_MCA_") ? "OMPI_MCA_pml" : "pml");
        assertThat(cut(text, spans.value())).isEqualTo("ob1");
        assertThat(cut(text, spans.whole())).isEqualTo(marked.substring(marked.indexOf('«') + 1, marked.indexOf('»')));
    }

    @Test
    void aValueFromAVariableLiesInItsAssignment() {
        assertThat(read("job.sh", "P=ob1\nmpirun --mca pml $P a", "4.1").get(0).spans())
                .isEqualTo(new Setting.Spans(new Span("job.sh", 2, 14, 2, 17), new Span("job.sh", 1, 3, 1, 6), null));
    }

    @Test
    void aStatementThatSetsMoreHasNoWholeAndAnEmptyValueHasAPlace() {
        assertThat(read("job.sh", "export OMPI_MCA_pml= A=1", "4.1").get(0).spans())
                .isEqualTo(new Setting.Spans(new Span("job.sh", 1, 8, 1, 20), new Span("job.sh", 1, 21, 1, 21), null));
    }

    @Test
    void aDumpKeepsEveryVariableWithItsOwner() {
        assertThat(read("env.txt", "OMPI_MCA_pml=ucx\nUCX_TLS=rc\nVIADEV_X=1\nUCX_HOME=/opt\n", "4.1"))
                .extracting(setting -> setting.namespace() + " " + setting.name())
                .containsExactly("MCA pml", "UCX UCX_TLS", "VIADEV VIADEV_X", "OTHER UCX_HOME");
    }
}
