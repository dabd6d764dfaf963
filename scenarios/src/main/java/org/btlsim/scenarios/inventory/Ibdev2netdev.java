package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.HostInventory;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.PciFunction;
import org.btlsim.scenarios.importing.VerbsPort;
import org.btlsim.scenarios.importing.VerbsTransport;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Port;

/** {@code ibdev2netdev}, which pairs verbs ports with interfaces, and with {@code -v} gives their PCI addresses. */
final class Ibdev2netdev implements ToolReader {
    private static final String INTERFACE = " ++==> ++(?<net>[^\\s:/]{1,64}+) ++\\((?<carrier>Up|Down|NA)\\)";
    private static final Pattern PLAIN =
            Pattern.compile("(?<device>[\\w.-]{1,64}+) ++port ++(?<port>\\d{1,3})" + INTERFACE);
    private static final Pattern VERBOSE = Pattern.compile(
            "(?:(?<pci>" + PciFunction.ADDRESS + ") ++)?(?<device>[\\w.-]{1,64}+) ++\\((?<model>\\w++) \\p{Pd} "
                    + ".* port ++(?<port>\\d{1,3}) ++\\((?<state>[^)]*+)\\)" + INTERFACE);
    private static final Pattern DAMAGED = Pattern.compile(".*\\bport ++\\d++ .*==>.*");

    @Override
    public boolean opens(String line) {
        return line.contains("==>")
                && !line.contains("==(")
                && DAMAGED.matcher(line).matches();
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        for (Stanza stanza : stanzas) {
            TranscriptLine line = stanza.heading();
            line.match(PLAIN)
                    .or(() -> line.match(VERBOSE))
                    .ifPresentOrElse(
                            row -> add(row, line.place(), inventory.host(stanza.host())),
                            () -> line.reportUnread(inventory));
        }
    }

    private static void add(Matcher row, Place place, HostInventory host) {
        boolean isVerbose = row.pattern().equals(VERBOSE);
        String net = row.group("net");
        Boolean carrier =
                row.group("carrier").equals("NA") ? null : row.group("carrier").equals("Up");
        String ofCarrier = carrier == null ? null : carrier ? Port.ACTIVE : Port.DOWN;
        String model = isVerbose && !row.group("model").equals("NA") ? row.group("model") : null;
        // The plain form shows only the interface's state, and only the interface's name tells the link layer.
        host.addHint(new VerbsPort(
                new VerbsPort.Adapter(row.group("device"), model, null, null),
                Integer.parseInt(row.group("port")),
                isVerbose ? VerbsText.state(row.group("state")) : ofCarrier,
                net.contains("ib")
                        ? VerbsTransport.INFINIBAND
                        : net.matches("(en|eth|em|bond|rdma|roce|p\\d).*") ? VerbsTransport.ROCE : null,
                null,
                null,
                null,
                null,
                net,
                place));
        host.add(new NetInterface(net, NetInterface.NO_INDEX, NetInterface.Status.ofCarrier(carrier), null, place));
        if (isVerbose && row.group("pci") != null) {
            host.setPciAddress(row.group("device"), row.group("pci"));
        }
    }
}
