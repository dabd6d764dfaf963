package org.btlsim.scenarios.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFilesTest {
    private static List<String> lastLaunch(String release, TextFile... files) {
        return SettingsFiles.of(List.of(files)).ofLastLaunch(Release.parse(release)).stream()
                .map(setting -> setting.name() + "=" + setting.text() + " " + setting.place())
                .toList();
    }

    @Test
    void aScriptsExportsAndUnsetsComeAfterAModulefileInAnyOrder() {
        TextFile job = TextFile.of("job.sh", "OMPI_MCA_pml=ob1\nunset OMPI_MCA_btl\nmpirun a");
        TextFile module = TextFile.of("a.tcl", "setenv OMPI_MCA_pml cm\nsetenv OMPI_MCA_btl self");
        assertThat(lastLaunch("4.1", job, module)).containsExactly("pml=ob1 job.sh:1");
    }

    @Test
    void aTuneFileHoldsForTheLaunchThatNamesItAndTheLeftmostWins() {
        TextFile one = TextFile.of("a/one.conf", "pml = ob1\n");
        TextFile two = TextFile.of("two.tune", "pml = cm\n");
        String tuned = "mpirun --tune $DIR/one.conf,two.tune a\n";
        assertThat(lastLaunch("4.1", one, two, TextFile.of("job.sh", tuned))).containsExactly("pml=ob1 a/one.conf:1");
        assertThat(lastLaunch("4.1", one, two, TextFile.of("job.sh", tuned + "mpirun a")))
                .isEmpty();
    }

    /** As mpirun 4.1.4 and 5.0 were seen to do; 1.6 is from its source. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.1 | --mca btl a p --mca btl b           | a
            4.1 | --gmca btl a --mca btl b p          | a
            4.1 | --mca btl a p : --mca btl b p       | a
            5.0 | --mca btl a p : --mca btl b p       | b
            4.1 | -x OMPI_MCA_btl=a -x OMPI_MCA_btl=b | b
            5.0 | -x OMPI_MCA_btl=a -x OMPI_MCA_btl=b | a
            1.6 | --mca btl a --mca btl b p           | a,b
            """)
    void optionsOfOneLaunch(String release, String options, String value) {
        assertThat(lastLaunch(release, TextFile.of("job.sh", "mpirun " + options)))
                .containsExactly("btl=" + value + " job.sh:1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -         | $ mpirun -np 2 a                      | SCRIPT
            run       | export OMPI_MCA_pml=ob1               | SCRIPT
            env.txt   | OMPI_MCA_pml=ob1                      | ENV
            site.conf | btl = self                            | USER
            rails     | --mca pml ob1                         | TUNE
            4.1.4     | setenv("OMPI_MCA_pml", "ob1")         | LMOD
            image     | FROM debian:12                        | DOCKERFILE
            info      | ompi:version:full:4.1.4               | OMPI_INFO
            a.yaml    | kind: MPIJob                          | MPIJOB
            a.yaml    | rails: []                             |
            notes.txt | Remember to water the plants.         |
            count.txt | 64                                    |
            """)
    void tellsTheKind(String name, String text, FileKind kind) {
        assertThat(FileKind.of(TextFile.of(name, text))).isEqualTo(Optional.ofNullable(kind));
    }

    @Test
    void aFileOfNoKnownKindIsRefusedWithTheKinds() {
        assertThatThrownBy(() -> lastLaunch("4.1", TextFile.of("notes.txt", "Hello")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("notes.txt", "tune", "ompi_info");
    }
}
