package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.HostInventory;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.LinkSettings;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.VerbsPort;
import org.btlsim.scenarios.importing.VerbsTransport;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.units.Size;

/**
 * {@code ucx_info -d}, which lists each active device once for every transport. It prints no link rates, but they
 * follow from UCX's estimates of bandwidth and latency.
 */
final class UcxDevices implements ToolReader {
    private static final Pattern TRANSPORT = Pattern.compile("#? *+Transport: ++(\\w++)");
    private static final Pattern DEVICE = Pattern.compile("#? *+Device: ++([^\\s:]{1,64}+)(?::(\\d{1,3}))?");
    private static final Pattern BANDWIDTH = Pattern.compile("bandwidth: ++(\\d{1,9}\\.\\d++)(?:/ppn| MB/sec)");
    private static final Pattern LATENCY = Pattern.compile("latency: ++(\\d{1,9}) ");
    private static final Pattern MTU = Pattern.compile("put_align_mtu: <= ([124]K|256|512)\\b");
    private static final Pattern NOT_A_NETWORK =
            Pattern.compile("memory\\d*+|self|cuda.*|rocm.*|ze_.*|posix|sysv|cma|knem|xpmem");

    @Override
    public boolean opens(String line) {
        return TRANSPORT.matcher(line).matches() || DEVICE.matcher(line).matches();
    }

    /** Output that was filtered with grep may have only the devices. Other tools and comments say "Device:" too. */
    @Override
    public boolean owns(Stanza stanza) {
        String heading = stanza.heading().text();
        return heading.startsWith("#  ")
                || heading.matches(
                        "#? *+(?:Transport: ++(?:tcp|self|posix|sysv|srd|\\w++_(?:verbs|mlx5)|[rdu][cd]_\\w++)|Device: ++\\S+:\\d++)")
                || stanza.find(BANDWIDTH).isPresent();
    }

    @Override
    public boolean isLandmark(String line) {
        return line.contains("/ppn + ");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        String transport = "";
        for (Stanza stanza : stanzas) {
            Optional<Matcher> named = stanza.heading().match(TRANSPORT);
            if (named.isPresent()) {
                transport = named.get().group(1);
                continue;
            }
            Matcher device = stanza.heading().parts(DEVICE);
            HostInventory host = inventory.host(stanza.host());
            if (device.group(2) != null) {
                host.addHint(portOf(device, transport, stanza));
            } else if (transport.equals("tcp")
                    || (transport.isEmpty()
                            && !NOT_A_NETWORK.matcher(device.group(1)).matches())) {
                addInterface(device.group(1), stanza, host);
            }
            transport = "";
        }
    }

    private static VerbsPort portOf(Matcher device, String transport, Stanza stanza) {
        Size mtu = stanza.find(MTU).map(Size::parse).orElse(null);
        Optional<UcxEstimate> estimate = estimateOf(stanza);
        Optional<VerbsTransport> layer = estimate.flatMap(known -> known.layer(mtu));
        String name = device.group(1);
        return new VerbsPort(
                new VerbsPort.Adapter(
                        name,
                        transport.endsWith("mlx5") && !name.startsWith("mlx") ? "mlx5" : null,
                        null,
                        estimate.flatMap(UcxEstimate::limitingBus).orElse(null)),
                Integer.parseInt(device.group(2)),
                Port.ACTIVE,
                transport.equals("srd") ? VerbsTransport.EFA : layer.orElse(null),
                estimate.flatMap(known -> known.verbsRate(mtu)).orElse(null),
                mtu,
                null,
                null,
                null,
                stanza.place());
    }

    private static void addInterface(String name, Stanza stanza, HostInventory host) {
        Optional<UcxEstimate> estimate = estimateOf(stanza);
        Size mtu = estimate.flatMap(UcxEstimate::tcpMtu).orElse(null);
        NetInterface.Status up = new NetInterface.Status(null, true, true);
        host.add(new NetInterface(name, NetInterface.NO_INDEX, up, null, mtu, null, null, null, null, stanza.place()));
        estimate.flatMap(UcxEstimate::tcpSpeed)
                .ifPresent(speed -> host.add(new LinkSettings(name, speed, null, false, true, stanza.place())));
    }

    private static Optional<UcxEstimate> estimateOf(Stanza stanza) {
        return stanza.find(BANDWIDTH)
                .flatMap(mebibytes -> stanza.find(LATENCY)
                        .map(nanoseconds ->
                                new UcxEstimate(Double.parseDouble(mebibytes), Integer.parseInt(nanoseconds))));
    }
}
