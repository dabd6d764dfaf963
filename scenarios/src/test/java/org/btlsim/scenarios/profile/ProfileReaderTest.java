package org.btlsim.scenarios.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.btlsim.scenarios.text.Inputs;
import org.btlsim.simulator.application.Profile;
import org.btlsim.simulator.application.RankPair;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On the files of a real run of two ranks. */
class ProfileReaderTest {
    /** The E line and the I line of rank 0. */
    private static final long BYTES = 1_533_080 + 1013;

    @TempDir
    private Path folder;

    private String first;
    private String second;

    @BeforeEach
    void copyTheRun() throws IOException {
        first = Files.readString(Path.of("examples/recorded-lammps.0.prof"));
        second = Files.readString(Path.of("examples/recorded-lammps.1.prof"));
        write("job.0.prof", first);
        write("job.1.prof", second);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Profile read(String names) {
        return ProfileReader.read(List.of(names.split(" ", 0)), new Inputs(folder, InputStream.nullInputStream()));
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "job", "job.0.prof job.1.prof", "joined.txt", "windows.txt", "recorded-lammps"})
    void countsCollectivesOnceHoweverTheFilesAreGiven(String names) throws IOException {
        write("joined.txt", first + second);
        write("windows.txt", "\uFEFF" + (first + second).replace("\n", " \r\n").replace("\t", "    "));

        Profile profile = read(names);

        RankPair pair = profile.pairs().get(0);
        assertThat(profile.ranks()).isEqualTo(2);
        assertThat(pair.bytes()).isEqualTo(BYTES);
        assertThat(pair.count(RankPair.bucketOf(16 * 1024))).isEqualTo(62);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void namesTheFileOfAMissingRank(int rank) throws IOException {
        Files.delete(folder.resolve("job." + rank + ".prof"));

        assertThatThrownBy(() -> read("job"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("job." + rank + ".prof", "the file of rank " + rank + " is missing");
    }

    @Test
    void aFileCutAnywhereIsRefusedOrLosesNothing() throws IOException {
        int needed = first.indexOf("# COLLECTIVES") + "# COLLECTIVES".length();
        for (int length = 0; length < first.length(); length++) {
            write("job.0.prof", first.substring(0, length));
            try {
                assertThat(read("job").pairs().get(0).bytes()).isEqualTo(BYTES);
                assertThat(length).isGreaterThanOrEqualTo(needed);
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageStartingWith("job.0.prof");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,20,62,3,0      | ,20,62,3       | job.0.prof:2 | its histogram has 65 numbers, not 66
            ,20,62,         | ,20,6x,        | job.0.prof:2 | is not a count of messages
            112 msgs        | 11 msgs        | job.0.prof:2 | a line may be lost
            1533080         | 15330800       | job.0.prof:2 | cannot add up
            procs: 0,1      | procs: 0,1,2,3 | job.1.prof   | from a job of 2 ranks
            POINT TO POINT  | OSU Bandwidth  | job.0.prof:2 | Open MPI
            """)
    void refusesADamagedFile(String good, String bad, String place, String cause) throws IOException {
        write("job.0.prof", first.replace(good, bad));

        assertThatThrownBy(() -> read("job"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(place, cause);
    }

    @Test
    void refusesTwoJobsInOneFolder() throws IOException {
        write("old.0.prof", first);

        assertThatThrownBy(() -> read(".")).hasMessageContaining("rank 0 is also in");
    }

    @Test
    void keepsOneSidedBytesApart() throws IOException {
        write("job.0.prof", first.replace("# OSC\n", "# OSC\nS\t0\t1\t4096 bytes\t2 msgs sent\n"));

        Profile profile = read("job");

        assertThat(profile.oneSided().bytes()).isEqualTo(4096);
        assertThat(profile.pairs().get(0).bytes()).isEqualTo(BYTES);
    }
}
