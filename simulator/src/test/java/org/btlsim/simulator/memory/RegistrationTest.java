package org.btlsim.simulator.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegistrationTest {
    private static Registration on(Driver driver, long ramGiB, int logNumMtt, Configuration settings) {
        return Registration.of(DriverSetup.of(driver, TranslationTable.of(Size.ofGiB(ramGiB)), logNumMtt), settings);
    }

    @Property(seed = "1", tries = 300)
    void recommendsTheSmallestValueThatCoversTwiceTheRam(
            @ForAll @LongRange(min = 1L << 26, max = 1L << 50) long ram,
            @ForAll @IntRange(max = 7) int logMttsPerSeg,
            @ForAll @IntRange(min = 12, max = 16) int logPage) {
        int n = new TranslationTable(Size.ofBytes(ram), Size.ofBytes(1L << logPage), logMttsPerSeg)
                .recommendedLogNumMtt();
        assertThat(1L << (n + logMttsPerSeg + logPage))
                .isGreaterThanOrEqualTo(2 * ram)
                .isLessThan(4 * ram);
    }

    // A segment maps 32 KiB, so 2^20 of them map 32 GiB, and 64 GiB of RAM wants 2^22.
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MLX4_OFED1   | 64    | 0  | NEEDED     | options mlx4_core log_num_mtt=22 log_mtts_per_seg=3
            MLX4_OFED1   | 64    | 21 | NEEDED     | options mlx4_core log_num_mtt=22 log_mtts_per_seg=3
            MLX4_OFED1   | 64    | 22 | DONE       |
            MLX4_OFED1   | 8192  | 0  | IMPOSSIBLE | options mlx4_core log_num_mtt=28 log_mtts_per_seg=3
            MLX4_OFED2   | 64    | 0  | USELESS    |
            MLX4_OFED2   | 64    | 20 | NEEDED     | options mlx4_core log_num_mtt=22 log_mtts_per_seg=3
            MLX4_PRE2012 | 16    | 0  | USELESS    |
            MLX4_PRE2012 | 64    | 0  | NEEDED     | options mlx4_core log_mtts_per_seg=5
            MLX4_PRE2012 | 512   | 0  | IMPOSSIBLE |
            MLX4         | 64    | 0  | IMPOSSIBLE |
            MLX5         | 64    | 0  | USELESS    |
            MTHCA        | 12    | 0  | USELESS    |
            MTHCA        | 16    | 0  | NEEDED     | options ib_mthca num_mtt=2097152 log_mtts_per_seg=3
            """)
    void advisesEachDriver(Driver driver, long ramGiB, int logNumMtt, DriverAdvice.Tuning tuning, String line) {
        DriverAdvice advice =
                on(driver, ramGiB, logNumMtt, Settings.of("4.1", null)).advice();
        assertThat(advice.tuning()).isEqualTo(tuning);
        assertThat(advice.modprobeLine()).isEqualTo(line);
    }

    // What calculate_max_reg finds for 64 GiB of RAM; it warns below 48 GiB.
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.6.0  | MLX4_OFED1 | 18 |                                 |         | false
            1.6.5  | MLX4_OFED1 | 18 |                                 | 8 GiB   | true
            1.6.5  | MLX4       | 0  |                                 | 32 GiB  | true
            1.6.4  | MLX5       | 0  |                                 | 64 GiB  | false
            1.6.5  | MLX4_OFED2 | 18 |                                 | 128 GiB | false
            1.8.2  | MLX4       | 0  |                                 | 128 GiB | false
            1.8.2  | MLX4_OFED2 | 0  |                                 | 32 GiB  | true
            1.8.3  | MLX4_OFED2 | 0  |                                 | 128 GiB | false
            1.8.3  | MLX4_OFED1 | 0  |                                 | 16 GiB  | true
            1.8.4  | MLX4_OFED1 | 18 |                                 | 128 GiB | false
            1.10   | MLX4_OFED1 | 22 | allow_max_memory_registration=0 | 128 GiB | false
            1.10   | MLX4       | 0  | allow_max_memory_registration=0 | 64 GiB  | false
            1.10   | MTHCA      | 0  | allow_max_memory_registration=0 | 24 GiB  | true
            4.1    | MLX4_OFED1 | 22 | allow_max_memory_registration=0 | 256 KiB | true
            5.0    | MLX4_OFED1 | 18 |                                 |         | false
            """)
    void followsEachReleasesEstimate(
            String release, Driver driver, int logNumMtt, String settings, String limit, boolean warns) {
        AssumedLimit assumed =
                on(driver, 64, logNumMtt, Settings.of(release, settings)).assumed();
        assertThat(assumed.limit()).isEqualTo(limit == null ? null : Size.parse(limit));
        assertThat(assumed.warns()).isEqualTo(warns);
    }

    @Test
    void tellsAFalseWarningFromATrueOne() {
        assertThat(on(Driver.MLX4, 64, 0, Settings.of("1.6", "abort_not_enough_reg_mem=1"))
                        .findings())
                .extracting(Finding::rule, Finding::severity)
                .containsExactly(tuple("false-registration-warning", Severity.ERROR));
        assertThat(on(Driver.MLX4_PRE2012, 64, 0, Settings.of("1.6", null)).findings())
                .extracting(Finding::rule)
                .containsExactly("low-registration-limit");
        assertThat(on(Driver.MLX4, 64, 0, Settings.of("4.1", null)).findings()).isEmpty();
    }

    @Test
    void sharesSevenEighthsOfTheEstimateAmongTheProcesses() {
        assertThat(on(Driver.MLX5, 64, 0, Settings.of("4.1", null)).capPerProcess(16))
                .contains(Size.ofGiB(128 * 7 / 8 / 16));
    }
}
