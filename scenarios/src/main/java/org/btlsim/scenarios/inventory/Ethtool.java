package org.btlsim.scenarios.inventory;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.scenarios.importing.HostInventory;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.LinkSettings;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/** {@code ethtool INTERFACE}. */
final class Ethtool implements ToolReader {
    private static final Pattern HEADING = Pattern.compile("Settings for (\\S{1,64}):");
    private static final Pattern SPEED = Pattern.compile("(\\d{1,10}) ?Mb/s");
    private static final Pattern MODE = Pattern.compile("(?<!\\d)(\\d{1,7})base");
    /** Drivers give all ones, in 16 or 32 bits, for no speed. */
    private static final Set<String> NO_SPEED = Set.of("0", "65535", "4294967295");
    /** ConnectX-3 offers this mode, which only its maker's switches take, and then under licence. */
    private static final int PROPRIETARY_MBPS = 56_000;

    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).matches();
    }

    @Override
    public boolean isLandmark(String line) {
        return line.startsWith("Speed:");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        for (Stanza stanza : stanzas) {
            String name = stanza.heading().parts(HEADING).group(1);
            Boolean detected = stanza.field("Link detected")
                    .map(value -> !value.startsWith("no"))
                    .orElse(null);
            if (detected == null
                    && stanza.field("Supported ports").isPresent()
                    && stanza.field("Duplex").isEmpty()) {
                inventory.cutShort(stanza.end(), "the end of the settings of " + name);
            }
            Bandwidth speed = stanza.field("Speed", SPEED)
                    .map(mbps -> speedOf(mbps.group(1)))
                    .orElse(null);
            boolean half = stanza.text("Duplex").equals("Half");
            HostInventory host = inventory.host(stanza.host());
            host.add(new LinkSettings(name, speed, fastestAdvertised(stanza), half, detected, stanza.place()));
        }
    }

    /** A driver's figure in Mb/s; null if it stands for none. */
    static @Nullable Bandwidth speedOf(String mbps) {
        return mbps.matches("[1-9]\\d{0,7}") && !NO_SPEED.contains(mbps)
                ? Bandwidth.ofMbps(Integer.parseInt(mbps))
                : null;
    }

    private static @Nullable Bandwidth fastestAdvertised(Stanza stanza) {
        String key = "Advertised link modes:";
        return fastestOf(stanza.body().stream()
                .map(TranscriptLine::text)
                .dropWhile(text -> !text.startsWith(key))
                .takeWhile(text -> text.startsWith(key) || !text.contains(":")));
    }

    /** From link modes such as {@code 25000baseCR/Full}. */
    static @Nullable Bandwidth fastestOf(Stream<String> modes) {
        return modes.flatMap(text -> MODE.matcher(text).results())
                .map(mode -> Integer.parseInt(mode.group(1)))
                .filter(mbps -> mbps != PROPRIETARY_MBPS)
                .max(Comparator.naturalOrder())
                .map(Bandwidth::ofMbps)
                .orElse(null);
    }
}
