package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.VerbsPort;

/** {@code ibstatus}, which prints a port's files in sysfs. */
final class Ibstatus implements ToolReader {
    private static final Pattern HEADING =
            Pattern.compile("Infini[bB]and device '" + VerbsText.DEVICE + "' port (\\d{1,3}) status:");

    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).matches();
    }

    @Override
    public boolean isLandmark(String line) {
        return line.startsWith("phys state:");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        // Versions from before RoCE print no link layer for any port.
        boolean printsLayers =
                stanzas.stream().anyMatch(stanza -> stanza.field("link_layer").isPresent());
        for (Stanza stanza : stanzas) {
            Matcher heading = stanza.heading().parts(HEADING);
            Optional<String> layer = printsLayers ? stanza.field("link_layer") : Optional.of("IB");
            if (layer.isEmpty() || stanza.field("rate").isEmpty()) {
                inventory.cutShort(stanza.end(), "the end of the status of " + heading.group(1));
            }
            String gid = stanza.text("default gid");
            inventory
                    .host(stanza.host())
                    .add(new VerbsPort(
                            new VerbsPort.Adapter(heading.group(1), null, null, null),
                            Integer.parseInt(heading.group(2)),
                            VerbsText.state(stanza.text("state")),
                            layer.map(name -> VerbsText.transport(name, false)).orElse(null),
                            VerbsText.rate(stanza.text("rate")),
                            null,
                            VerbsText.guidInGid(gid),
                            VerbsText.prefixOfGid(gid),
                            null,
                            stanza.place()));
        }
    }
}
