package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.PrintedRate;
import org.btlsim.scenarios.importing.VerbsPort;
import org.btlsim.simulator.units.Lane;
import org.jspecify.annotations.Nullable;

/** {@code ibstat}, of all adapters or of one port. */
final class Ibstat implements ToolReader {
    private static final Pattern HEADING = Pattern.compile("(CA|iWARP RNIC|\\?\\?\\?):? '" + VerbsText.DEVICE + "'");
    private static final Pattern PORT = Pattern.compile("Port (\\d{1,3}):");
    private static final Pattern RATE = Pattern.compile(VerbsText.DECIMAL + "(?: \\(" + VerbsText.LANE + "\\))?");

    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).matches();
    }

    @Override
    public boolean isLandmark(String line) {
        return line.startsWith("Number of ports:");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        for (Stanza stanza : stanzas) {
            Matcher heading = stanza.heading().parts(HEADING);
            VerbsPort.Adapter adapter = new VerbsPort.Adapter(
                    heading.group(2),
                    stanza.field("CA type").filter(type -> !type.isEmpty()).orElse(null),
                    VerbsText.guid(stanza.text("System image GUID")),
                    null);
            List<Stanza> ports = stanza.parts(PORT);
            int announced =
                    stanza.field("Number of ports").flatMap(Words::number).orElse(1);
            if (ports.size() < announced || !ports.stream().allMatch(Ibstat::isWhole)) {
                inventory.cutShort(stanza.end(), "part of the ports of " + adapter.name());
            }
            boolean iwarp = heading.group(1).startsWith("iWARP");
            ports.forEach(port -> inventory.host(stanza.host()).add(portOf(adapter, port, iwarp)));
        }
    }

    /** Versions from before RoCE end a port with its GUID. */
    private static boolean isWhole(Stanza port) {
        return port.field("Link layer").isPresent() || port.field("Port GUID").isPresent();
    }

    private static VerbsPort portOf(VerbsPort.Adapter adapter, Stanza port, boolean iwarp) {
        return new VerbsPort(
                adapter,
                Integer.parseInt(port.heading().parts(PORT).group(1)),
                VerbsText.state(port.text("State")),
                isWhole(port) ? VerbsText.transport(port.field("Link layer").orElse("IB"), iwarp) : null,
                port.field("Rate", RATE).map(Ibstat::rateOf).orElse(null),
                null,
                VerbsText.guid(port.text("Port GUID")),
                null,
                null,
                port.place());
    }

    private static @Nullable PrintedRate rateOf(Matcher rate) {
        double gbps = Double.parseDouble(rate.group(1));
        int fdr10Lanes = (int) (gbps / 10);
        if ("FDR10".equals(rate.group(2)) && PrintedRate.isWidth(fdr10Lanes)) {
            return PrintedRate.of(fdr10Lanes, Lane.FDR10);
        }
        // Older versions drop the half of 2.5.
        return gbps == 0 ? null : new PrintedRate(gbps == 2 ? 2.5 : gbps, null);
    }
}
