package org.btlsim.simulator.ucx;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Bus;
import org.btlsim.simulator.units.Lane;
import org.btlsim.simulator.units.Link;

/**
 * What UCX works out from a port's speed and MTU ({@code uct/tcp/tcp_net.c}, {@code uct/ib/base/ib_iface.c}). These are
 * bare doubles, computed in UCX's own order, because a split depends on their last bits.
 *
 * @param bandwidth in bytes per second, after packet headers
 * @param latency in seconds
 * @param isNdr whether the lanes run at NDR speed or above, where a device has two paths
 * @param isKnown false if the scenario gives no rate, and the figures are placeholders
 */
public record PortFigures(double bandwidth, double latency, long mtu, boolean isNdr, boolean isKnown) {
    private static final Pattern EXPRESS = Pattern.compile("PCIe (\\d) x(\\d+)");
    private static final double[] GIGATRANSFERS = {2.5, 5, 8, 16, 32};
    private static final int ROCE_HEADERS = 90;

    static PortFigures ofInterface(Rail rail) {
        Link reported = rail.reported();
        double bits = reported == null ? 100e6 : reported.rate().bitsPerSecond();
        long mtu = rail.mtu() == null ? 1500 : rail.mtu().bytes();
        return new PortFigures(
                bits / 8 * ((double) (mtu - 40) / (double) (mtu + 38)),
                576 / bits + 5.2e-6,
                mtu,
                false,
                reported != null || rail.link() != null);
    }

    static PortFigures ofRdmaPort(Rail rail, UcxVersion version) {
        // A bonded port reports the speed of one member.
        Link given = rail.reported() == null || rail.members() > 1 ? rail.link() : rail.reported();
        Link link = given == null ? Link.of(4, Lane.EDR) : given.named();
        boolean roce = rail.layer() == LinkLayer.ROCE;
        Lane lane = link.lane() == Lane.XDR && !version.has(UcxTrait.KNOWS_XDR) ? Lane.NDR : link.lane();
        // RoCE drivers report 10 and 40 Gb/s as QDR, which has FDR10's signal there.
        boolean roceQdr = roce && (lane == Lane.QDR || lane == Lane.FDR10);
        double bits = lane == null ? link.rate().bitsPerSecond() : dataRate(link.width(), roceQdr ? Lane.FDR10 : lane);
        int members = roce && version.has(UcxTrait.BOND_ADDS_BANDWIDTH) ? rail.members() : 1;
        long mtu = activeMtu(rail);
        return new PortFigures(
                bits * members / 8 * (double) mtu / (double) (mtu + (roce ? ROCE_HEADERS : 44)),
                latencyOf(roceQdr ? Lane.QDR : lane == null ? Lane.EDR : lane) + (roce ? 200e-9 : 0),
                mtu,
                lane != null && lane.compareTo(Lane.NDR) >= 0,
                given != null);
    }

    private static double dataRate(int width, Lane lane) {
        double signal = switch (lane) {
            case SDR -> 2.5e9;
            case DDR -> 5e9;
            case QDR -> 10e9;
            case FDR10 -> 10.3125e9;
            case FDR -> 14.0625e9;
            case EDR -> 25.78125e9;
            case HDR -> 51.5625e9;
            case NDR -> 100e9;
            case XDR -> 200e9;
        };
        return width * signal * (lane.compareTo(Lane.QDR) <= 0 ? 8.0 / 10 : 64.0 / 66);
    }

    private static double latencyOf(Lane lane) {
        return switch (lane) {
            case SDR -> 5000e-9;
            case DDR -> 2500e-9;
            case QDR -> 1300e-9;
            case FDR10, FDR -> 700e-9;
            case EDR, HDR, NDR, XDR -> 600e-9;
        };
    }

    /** A RoCE port takes the largest verbs MTU that fits in its Ethernet frame: 1024 in 1500, and 4096 in 9000. */
    private static long activeMtu(Rail rail) {
        if (rail.mtu() == null) {
            return rail.layer() == LinkLayer.ROCE ? 1024 : 4096;
        }
        long given = rail.mtu().bytes();
        return Math.min(4096, Long.bitCount(given) == 1 ? given : Long.highestOneBit(given - ROCE_HEADERS));
    }

    /** What UCX takes a slot to carry, in bytes per second; it knows none beyond generation 5 ({@code ucs/sys/topo/base/topo.c}). */
    static double bandwidthOf(Bus bus) {
        Matcher express = EXPRESS.matcher(bus.name());
        if (!express.matches()) {
            return bus.payload().toBytesPerSecond();
        }
        int generation = Integer.parseInt(express.group(1));
        if (generation > GIGATRANSFERS.length) {
            return Double.POSITIVE_INFINITY;
        }
        double coding = generation <= 2 ? 8.0 / 10 : 128.0 / 130;
        int header = generation <= 2 ? 24 : 26;
        // Four packets of 256 bytes go for each acknowledgement of 16.
        double payloadShare = 1024.0 / (4 * (256 + header) + 16);
        return GIGATRANSFERS[generation - 1] * 1e9 / 8 * Integer.parseInt(express.group(2)) * coding * payloadShare;
    }
}
