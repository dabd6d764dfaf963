package org.btlsim.scenarios.inventory;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.scenarios.importing.PrintedRate;
import org.btlsim.scenarios.importing.VerbsTransport;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.units.Lane;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** The spellings that the InfiniBand tools and sysfs share. */
final class VerbsText {
    static final String DECIMAL = "(\\d{1,5}(?:\\.\\d{1,6})?)";
    static final String LANE = "(FDR10|[SDQFEHNX]DR)";
    static final String DEVICE = "([^\\s']{1,64}+)";

    /** Old kernels print SDR as a bare width. */
    private static final Pattern RATE =
            Pattern.compile(DECIMAL + " Gb/sec(?: ++\\((\\d{1,2})X(?: " + LANE + ")?\\))?.*");

    private static final Pattern GID = Pattern.compile("(?:\\p{XDigit}{4}:){7}\\p{XDigit}{4}");
    private static final int GID_HALF = "fe80:0000:0000:0000".length();
    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{1,16}");

    private VerbsText() {}

    /** From {@code Active}, {@code 4: ACTIVE}, {@code PORT_ACTIVE (4)} and the like. */
    static @Nullable String state(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Stream.of(Port.ACTIVE, Port.DOWN, Port.INITIALIZING, "armed")
                .filter(state -> lower.contains(state.substring(0, 4)))
                .findFirst()
                .orElse(null);
    }

    /** From the link layer, and for Ethernet the kind of device. */
    static VerbsTransport transport(String linkLayer, boolean iwarp) {
        if (iwarp) {
            return VerbsTransport.IWARP;
        }
        return switch (linkLayer.toLowerCase(Locale.ROOT)) {
            case "infiniband", "ib" -> VerbsTransport.INFINIBAND;
            case "ethernet" -> VerbsTransport.ROCE;
            default -> VerbsTransport.OTHER;
        };
    }

    /** From {@code 40 Gb/sec (4X QDR)}. */
    static @Nullable PrintedRate rate(String text) {
        Matcher rate = RATE.matcher(text);
        double gbps = rate.matches() ? Double.parseDouble(rate.group(1)) : 0;
        if (gbps == 0) {
            return null;
        }
        int width = rate.group(2) == null ? 0 : Integer.parseInt(rate.group(2));
        if (!PrintedRate.isWidth(width)) {
            return new PrintedRate(gbps, null);
        }
        Optional<Lane> lane =
                Optional.ofNullable(rate.group(3)).map(Lane::valueOf).or(() -> PrintedRate.laneOf(gbps / width));
        return new PrintedRate(gbps, lane.map(known -> Link.of(width, known)).orElse(null));
    }

    /** From {@code 0x0002c90300a10040} or {@code 0002:c903:00a1:0040}; zero stands for none. */
    static @Nullable Long guid(String text) {
        String digits = text.replace("0x", "").replace(":", "");
        long guid = GUID.matcher(digits).matches() ? Long.parseUnsignedLong(digits, 16) : 0;
        return guid == 0 ? null : guid;
    }

    static @Nullable Long guidInGid(String gid) {
        return GID.matcher(gid).lookingAt() ? guid(gid.substring(GID_HALF + 1, 2 * GID_HALF + 1)) : null;
    }

    static @Nullable String prefixOfGid(String gid) {
        return GID.matcher(gid).lookingAt() ? gid.substring(0, GID_HALF).replace(":", "") : null;
    }

    /** The GUID as {@link FabricDump.Node#id} spells it. */
    static String nodeId(String hexDigits) {
        return "0".repeat(16 - hexDigits.length()) + hexDigits.toLowerCase(Locale.ROOT);
    }

    /** From the parts of {@code 4xEDR}; null for {@code ??} and {@code ???}, which stand for codes newer than the tool. */
    static @Nullable Link link(@Nullable String width, @Nullable String lane) {
        return width != null && lane != null && PrintedRate.isWidth(Integer.parseInt(width))
                ? Link.of(Integer.parseInt(width), Lane.valueOf(lane))
                : null;
    }
}
