package org.btlsim.simulator.ob1;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Ob1JobTest {
    private static final long MIB = 1 << 20;

    @Test
    void unpinnedOpenibAndMxPipelineAroundAHeadAndATail() {
        TwoHosts hosts = TwoHosts.on("r23712")
                .rail("mlx4_0:1 openib 4xDDR")
                .rail("myri0 mx 10Gb/s")
                .mca("btl_openib_bandwidth=16000", "mpi_leave_pinned=0");

        // mx weighs under a half, so 4096 - 72 bytes go ahead on it, and the rest is divided 16000 : 1250.
        assertThat(hosts.bytes(65_536)).containsExactly(57_055L, 8481L);
        assertThat(hosts.bytes(16 * MIB)).containsExactly(15_557_745L, 1_219_471L);
    }

    @Test
    void likePortsTakeTurnsUnderRget() {
        List<Message> messages = TwoHosts.on("1.10")
                .rail("a:1 openib QDR")
                .rail("b:1 openib QDR")
                .send(MIB, MIB, MIB);

        assertThat(messages.stream().map(TwoHosts::bytesOf))
                .containsExactly(List.of(MIB, 0L), List.of(0L, MIB), List.of(MIB, 0L));
    }

    @ParameterizedTest(name = "{1} B on {0}")
    @CsvSource({"1.6, 1000, 1000, 0", "1.8.1, 256, 256, 0", "1.8.2, 256, 0, 256", "1.8, 257, 0, 257"})
    void anInlineAttemptMovesTheEagerCursorInLaterReleases(String release, long size, long first, long second) {
        assertThat(TwoHosts.on(release)
                        .rail("a:1 openib QDR")
                        .rail("b:1 openib QDR")
                        .bytes(size))
                .containsExactly(first, second);
    }

    @Test
    void fiveEqualRailsGetAFifthEachInTheLongRun() {
        Simulation simulation = TwoHosts.on("4.1").ethernet(10, 10, 10, 10, 10).sweep();
        LongRun run = simulation.longRun(Size.ofMiB(4));

        assertThat(run.rotates()).isTrue();
        assertThat(simulation.rails())
                .allSatisfy(rail -> assertThat(run.share(rail.name())).isCloseTo(0.2, within(1e-9)));
    }

    @Test
    void aTebibyteIsDividedInFloatWeights() {
        // (float) (25000 / 35000.0) over the sum of both floats, times 2^40; the rest goes back to the first rail.
        double total = (double) (float) (25_000 / 35_000.0) + (float) (10_000 / 35_000.0);
        long second = (long) ((1L << 40) * ((float) (10_000 / 35_000.0) / total));

        assertThat(TwoHosts.on("5.0").ethernet(25, 10).bytes(1L << 40)).containsExactly((1L << 40) - second, second);
    }

    record Setup(
            String release, List<Integer> bandwidths, List<Integer> latencies, List<String> settings, boolean strided) {
        TwoHosts scaledBy(int factor) {
            TwoHosts hosts = TwoHosts.on(release).mca(settings.toArray(String[]::new));
            for (int i = 0; i < bandwidths.size(); i++) {
                hosts.rail("eth" + i + " tcp 10Gb/s")
                        .mca(
                                "btl_tcp_bandwidth_eth" + i + "=" + 2 * factor * bandwidths.get(i),
                                "btl_tcp_latency_eth" + i + "=" + latencies.get(i));
            }
            return strided ? hosts.strided() : hosts;
        }
    }

    @Provide
    Arbitrary<Setup> setups() {
        return Combinators.combine(
                        Arbitraries.of(Release.all().stream().map(Release::name).toList()),
                        Arbitraries.integers()
                                .between(1, 200_000)
                                .list()
                                .ofMinSize(1)
                                .ofMaxSize(6),
                        Arbitraries.integers().between(1, 2).list().ofSize(6),
                        Arbitraries.of(
                                        "btl_tcp_flags=1",
                                        "btl_tcp_links=2",
                                        "btl_tcp_eager_limit=4096",
                                        "mpi_leave_pinned=0",
                                        "pml_ob1_use_all_rdma=1",
                                        "pml_ob1_max_rdma_per_request=2",
                                        "pml_ob1_max_send_per_range=1")
                                .list()
                                .ofMaxSize(3),
                        Arbitraries.of(true, false))
                .as(Setup::new);
    }

    @Provide
    Arbitrary<long[]> sizes() {
        return Arbitraries.oneOf(
                        Arbitraries.longs().between(0, 300_000),
                        Arbitraries.longs().between(0, 1L << 40))
                .array(long[].class)
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Property(seed = "2010", tries = 200)
    void bytesAddUpToTheSize(@ForAll("setups") Setup setup, @ForAll("sizes") long[] sizes) {
        List<Message> messages = setup.scaledBy(1).send(sizes);

        assertThat(messages.stream()
                        .mapToLong(message -> TwoHosts.bytesOf(message).stream()
                                .mapToLong(bytes -> bytes)
                                .sum()))
                .containsExactly(Arrays.stream(sizes).boxed().toArray(Long[]::new));
    }

    @Property(seed = "23712", tries = 200)
    void doublingAllBandwidthsChangesNoSplit(@ForAll("setups") Setup setup, @ForAll("sizes") long[] sizes) {
        assertThat(setup.scaledBy(2).send(sizes).stream().map(TwoHosts::bytesOf))
                .containsExactlyElementsOf(setup.scaledBy(1).send(sizes).stream()
                        .map(TwoHosts::bytesOf)
                        .toList());
    }

    @Property(seed = "56", tries = 100)
    void noMessageBeatsTheIdeal(@ForAll("setups") Setup setup, @ForAll("sizes") long[] sizes) {
        // Each rail carries at most 1448 bytes of payload in 1538 of its 10 Gb/s.
        double bytesPerSecond = setup.bandwidths().size() * 1.25e9 * 1448 / 1538;

        assertThat(setup.scaledBy(1).send(sizes))
                .allMatch(message ->
                        message.time().orElseThrow().seconds() > message.size().bytes() / bytesPerSecond);
    }
}
