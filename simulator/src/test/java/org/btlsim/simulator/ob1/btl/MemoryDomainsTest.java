package org.btlsim.simulator.ob1.btl;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.release.Release;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryDomainsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            5.0; all;           mlx5_1;  true
            5.0; mlx5_0,mlx4_0; mlx5_1;  false
            5.0; mlx5;          mlx5_1;  false
            6.0; all;           mlx5_1;  false
            6.0; MLX5;          mlx5_1;  true
            6.0; mlx5_1;        mlx5_10; true
            6.0; mlx5_[01]$;    mlx5_10; false
            6.0; mlx5_0|mlx5_1; mlx5_1;  false
            6.0; ^mlx5_0;       mlx5_1;  true
            6.0; ^mlx5_0;       mlx5_0;  false
            6.0; [,mlx5_1;      mlx5_1;  true
            """)
    void readsTheListAsTheReleaseDoes(String release, String list, String device, boolean admitted) {
        assertThat(MemoryDomains.admits(list, device, Release.parse(release))).isEqualTo(admitted);
    }
}
