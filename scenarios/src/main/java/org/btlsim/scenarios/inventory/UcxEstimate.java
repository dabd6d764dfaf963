package org.btlsim.scenarios.inventory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.scenarios.importing.PrintedRate;
import org.btlsim.scenarios.importing.VerbsTransport;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Bus;
import org.btlsim.simulator.units.Lane;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * A device's bandwidth and latency as {@code ucx_info -d} prints them. Each method finds the hardware for which UCX
 * would have printed just these, and is empty if there is none. The formulas are those of {@code uct_ib_iface_query},
 * {@code uct_tcp_netif_caps} and {@code ucs_topo_get_pci_bw}.
 */
record UcxEstimate(double mebibytesPerSecond, int nanoseconds) {
    /** @param gbps of one lane, as UCX counts it after line coding */
    private record Speed(VerbsTransport layer, Lane lane, double gbps, int nanoseconds) {}

    private record Match(Speed speed, int width) {}

    private static final List<Speed> SPEEDS = List.of(
            new Speed(VerbsTransport.INFINIBAND, Lane.SDR, 2, 5000),
            new Speed(VerbsTransport.INFINIBAND, Lane.DDR, 4, 2500),
            new Speed(VerbsTransport.INFINIBAND, Lane.QDR, 8, 1300),
            new Speed(VerbsTransport.INFINIBAND, Lane.FDR10, 10, 700),
            new Speed(VerbsTransport.INFINIBAND, Lane.FDR, 14.0625 * 64 / 66, 700),
            new Speed(VerbsTransport.INFINIBAND, Lane.EDR, 25, 600),
            new Speed(VerbsTransport.INFINIBAND, Lane.HDR, 50, 600),
            new Speed(VerbsTransport.INFINIBAND, Lane.NDR, 100.0 * 64 / 66, 600),
            new Speed(VerbsTransport.INFINIBAND, Lane.XDR, 200.0 * 64 / 66, 600),
            new Speed(VerbsTransport.ROCE, Lane.QDR, 10, 1500),
            new Speed(VerbsTransport.ROCE, Lane.FDR, 14.0625 * 64 / 66, 900),
            new Speed(VerbsTransport.ROCE, Lane.EDR, 25, 800),
            new Speed(VerbsTransport.ROCE, Lane.HDR, 50, 800),
            new Speed(VerbsTransport.ROCE, Lane.NDR, 100.0 * 64 / 66, 800),
            new Speed(VerbsTransport.ROCE, Lane.XDR, 200.0 * 64 / 66, 800));

    private static final List<Integer> WIDTHS = List.of(4, 2, 1, 8);
    private static final List<Long> VERBS_MTUS = List.of(4096L, 1024L, 2048L, 512L, 256L);

    /** Without 100 Mb/s, which UCX also takes for an unknown speed. */
    private static final List<Double> TCP_GBPS =
            List.of(1.0, 2.5, 5.0, 10.0, 20.0, 25.0, 40.0, 50.0, 56.0, 100.0, 200.0, 400.0);

    private static final List<Integer> TCP_MTUS = List.of(1500, 9000, 2044, 4092, 65_520, 4200, 9001, 1460);

    /** The latency alone tells the layer, unless the device is far from the process that asked. */
    Optional<VerbsTransport> layer(@Nullable Size mtu) {
        return Stream.concat(
                        matches(mtu).stream().map(Match::speed),
                        SPEEDS.stream().filter(speed -> speed.nanoseconds == nanoseconds))
                .map(Speed::layer)
                .findFirst();
    }

    /** Four lanes of EDR and two of HDR give the same figures, and then only the rate is known. */
    Optional<PrintedRate> verbsRate(@Nullable Size mtu) {
        List<Match> matches = matches(mtu);
        return matches.stream().findFirst().map(match -> {
            PrintedRate named = PrintedRate.of(match.width, match.speed.lane);
            boolean isSure = match.speed.layer == VerbsTransport.INFINIBAND
                    && matches.stream()
                                    .filter(other -> other.width == 2 || other.width == 4)
                                    .count()
                            <= 1;
            return isSure ? named : new PrintedRate(named.gbps(), null);
        });
    }

    private List<Match> matches(@Nullable Size mtu) {
        List<Match> matches = new ArrayList<>();
        for (int width : WIDTHS) {
            for (Speed speed : SPEEDS) {
                int headers = speed.layer == VerbsTransport.ROCE ? 90 : 44;
                if (speed.nanoseconds <= nanoseconds
                        && (mtu == null ? VERBS_MTUS : List.of(mtu.bytes()))
                                .stream().anyMatch(bytes -> is(width * speed.gbps * bytes / (bytes + headers)))) {
                    matches.add(new Match(speed, width));
                }
            }
        }
        return matches;
    }

    /** A slot that is slower than the port hides the port's rate. Slots of equal rate cannot be told apart. */
    Optional<Bus> limitingBus() {
        for (int lanes = 16; lanes >= 1; lanes /= 2) {
            for (int generation = 3; generation <= 5; generation++) {
                if (is((1 << generation) * lanes * 128.0 / 130 * 1024 / (4 * (256 + 26) + 16))) {
                    return Optional.of(Bus.parse("PCIe " + generation + " x" + lanes));
                }
            }
        }
        return Optional.empty();
    }

    /** The bandwidth of tcp is capped, but its latency holds the time that 576 bits take. */
    Optional<Bandwidth> tcpSpeed() {
        return TCP_GBPS.stream()
                .filter(gbps -> Math.abs(5200 + 576 / gbps - nanoseconds) <= 0.51)
                .map(Bandwidth::ofGbps)
                .findFirst();
    }

    Optional<Size> tcpMtu() {
        return tcpSpeed()
                .flatMap(speed -> TCP_MTUS.stream()
                        .filter(mtu -> is(speed.toMbps() / 1000 * (mtu - 40) / (mtu + 38)))
                        .map(Size::ofBytes)
                        .findFirst());
    }

    /** Whether that rate would be printed as this bandwidth, with its two decimals. */
    private boolean is(double gbps) {
        return Math.abs(gbps * 1e9 / 8 / (1 << 20) - mebibytesPerSecond) < 0.006;
    }
}
