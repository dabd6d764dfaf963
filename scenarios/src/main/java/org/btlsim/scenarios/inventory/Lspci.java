package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.PciFunction;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bus;
import org.jspecify.annotations.Nullable;

/** {@code lspci -vv}. Only network adapters count, and only root is shown their links. */
final class Lspci implements ToolReader {
    private static final Pattern HEADING = Pattern.compile("(" + PciFunction.ADDRESS + ") ([^:]{1,80}+): (.*)");
    private static final Pattern NETWORK = Pattern.compile(
            "(?i)(?:Ethernet|Infiniband|Network|Fabric) controller.*|InfiniBand.*|(?:Class )?02\\p{XDigit}{2}");
    private static final Pattern LINK = Pattern.compile(".*?Speed ([\\d.]++)GT/s[^,]*+, Width x(\\d++).*");

    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).matches();
    }

    @Override
    public boolean isLandmark(String line) {
        return line.startsWith("LnkSta:");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        boolean isDenied = false;
        for (Stanza stanza : stanzas) {
            Matcher heading = stanza.heading().parts(HEADING);
            if (!NETWORK.matcher(heading.group(2)).matches()) {
                continue;
            }
            Place place = stanza.body().stream()
                    .filter(line -> isLandmark(line.text()))
                    .map(TranscriptLine::place)
                    .findFirst()
                    .orElse(stanza.place());
            inventory
                    .host(stanza.host())
                    .add(new PciFunction(
                            PciFunction.withDomain(heading.group(1)),
                            stanza.field("Kernel driver in use").orElse(driverOf(heading.group(3))),
                            linkOf(stanza, "LnkSta"),
                            linkOf(stanza, "LnkCap"),
                            stanza.field("NUMA node").flatMap(Words::number).orElse(null),
                            place));
            if (!isDenied && stanza.text("Capabilities").contains("access denied")) {
                isDenied = true;
                inventory.remark(Finding.note(
                                RuleId.SLOT_ASSUMED,
                                "lspci was not allowed to show the PCIe links, so the scenario has slots that never limit.")
                        .at(stanza.place())
                        .withAdvice("run lspci -vv as root, or import --local, which needs no rights"));
            }
        }
    }

    /** For output that was filtered, as it often is. */
    private static @Nullable String driverOf(String description) {
        if (!description.contains("Mellanox")) {
            return null;
        }
        return description.matches(".*ConnectX(?:-[23]\\b|[^-]).*") ? "mlx4_core" : "mlx5_core";
    }

    private static @Nullable Bus linkOf(Stanza stanza, String key) {
        return stanza.field(key, LINK)
                .map(link -> SysfsDevice.busOf(link.group(1), link.group(2)))
                .orElse(null);
    }
}
