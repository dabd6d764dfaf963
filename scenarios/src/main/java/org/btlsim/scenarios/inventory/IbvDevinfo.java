package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.PrintedRate;
import org.btlsim.scenarios.importing.VerbsPort;
import org.btlsim.scenarios.importing.VerbsTransport;
import org.btlsim.simulator.units.Lane;
import org.jspecify.annotations.Nullable;

/** {@code ibv_devinfo}, which gives a rate only with {@code -v}: a width, and the speed of one lane. */
final class IbvDevinfo implements ToolReader {
    private static final String AMAZON = "0x1d0f";
    private static final Pattern HEADING = Pattern.compile("hca_id: ++" + VerbsText.DEVICE);
    private static final Pattern PORT = Pattern.compile("port: ++(\\d{1,3})");
    private static final Pattern MTU = Pattern.compile("(256|512|1024|2048|4096)\\b.*");
    private static final Pattern WIDTH = Pattern.compile("(?:(\\d{1,2})|invalid width)X(?: \\((\\d{1,3})\\))?");
    private static final Pattern SPEED =
            Pattern.compile("(?:" + VerbsText.DECIMAL + " Gbps|invalid speed)(?: \\((\\d{1,4})\\))?");

    /** In the order of the bits of the verbs codes. */
    private static final List<Integer> WIDTHS = List.of(1, 4, 8, 12, 2);

    private static final List<Lane> LANES =
            List.of(Lane.SDR, Lane.DDR, Lane.QDR, Lane.FDR10, Lane.FDR, Lane.EDR, Lane.HDR, Lane.NDR, Lane.XDR);

    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).matches();
    }

    @Override
    public boolean isLandmark(String line) {
        return line.startsWith("node_guid:");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        for (Stanza stanza : stanzas) {
            VerbsPort.Adapter adapter = new VerbsPort.Adapter(
                    stanza.heading().parts(HEADING).group(1),
                    stanza.field("vendor_part_id")
                            .filter(part -> part.matches("[1-9]\\d*+"))
                            .orElse(null),
                    VerbsText.guid(stanza.text("sys_image_guid")),
                    null);
            List<Stanza> ports = stanza.parts(PORT);
            if (ports.isEmpty()
                    || ports.stream().anyMatch(port -> port.field("state").isEmpty())) {
                inventory.cutShort(stanza.end(), "part of the ports of " + adapter.name());
            }
            String transport = stanza.field("transport").orElse("InfiniBand");
            boolean isEfa = stanza.text("vendor_id").equals(AMAZON);
            ports.forEach(port -> inventory.host(stanza.host()).add(portOf(adapter, transport, isEfa, port)));
        }
    }

    private static VerbsPort portOf(VerbsPort.Adapter adapter, String transport, boolean isEfa, Stanza port) {
        boolean iwarp = transport.startsWith("iWARP");
        boolean known = iwarp || transport.startsWith("InfiniBand");
        String gid = port.text("GID[  0]");
        return new VerbsPort(
                adapter,
                Integer.parseInt(port.heading().parts(PORT).group(1)),
                VerbsText.state(port.text("state")),
                known
                        ? VerbsText.transport(port.field("link_layer").orElse("IB"), iwarp)
                        : isEfa ? VerbsTransport.EFA : VerbsTransport.OTHER,
                port.field("active_width", WIDTH)
                        .flatMap(IbvDevinfo::widthOf)
                        .flatMap(width -> port.field("active_speed", SPEED)
                                .flatMap(IbvDevinfo::laneOf)
                                .map(lane -> PrintedRate.of(width, lane)))
                        .orElse(null),
                port.field("active_mtu", MTU)
                        .map(mtu -> IpLink.mtu(mtu.group(1)))
                        .orElse(null),
                VerbsText.guidInGid(gid),
                VerbsText.prefixOfGid(gid),
                null,
                port.place());
    }

    private static Optional<Integer> widthOf(Matcher width) {
        return width.group(1) == null
                ? decode(width.group(2), WIDTHS)
                : Optional.of(Integer.parseInt(width.group(1))).filter(PrintedRate::isWidth);
    }

    /** The code tells FDR10 from QDR, which both print as 10.0, and names speeds that are newer than the tool. */
    private static Optional<Lane> laneOf(Matcher speed) {
        Optional<Lane> coded = decode(speed.group(2), LANES);
        if (speed.group(1) == null) {
            return coded;
        }
        return PrintedRate.laneOf(Double.parseDouble(speed.group(1)))
                .map(lane -> lane == Lane.QDR && coded.equals(Optional.of(Lane.FDR10)) ? Lane.FDR10 : lane);
    }

    private static <T> Optional<T> decode(@Nullable String code, List<T> byBit) {
        int bits = code == null ? 0 : Integer.parseInt(code);
        int bit = Integer.numberOfTrailingZeros(bits);
        return Integer.bitCount(bits) == 1 && bit < byBit.size() ? Optional.of(byBit.get(bit)) : Optional.empty();
    }
}
