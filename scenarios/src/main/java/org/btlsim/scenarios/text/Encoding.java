package org.btlsim.scenarios.text;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** How a file was saved. Open MPI itself reads bytes, so a byte-order mark or UTF-16 changes what it sees. */
public enum Encoding {
    UTF_8,
    UTF_8_WITH_MARK,
    UTF_16,
    WINDOWS_1252;

    static Encoding of(byte[] bytes) {
        if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
            return UTF_8_WITH_MARK;
        }
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
            return UTF_16;
        }
        // Only well-formed UTF-8 survives the round trip.
        return Arrays.equals(UTF_8.decode(bytes).getBytes(StandardCharsets.UTF_8), bytes) ? UTF_8 : WINDOWS_1252;
    }

    String decode(byte[] bytes) {
        return switch (this) {
            case UTF_8 -> new String(bytes, StandardCharsets.UTF_8);
            case UTF_8_WITH_MARK -> new String(bytes, 3, bytes.length - 3, StandardCharsets.UTF_8);
            case UTF_16 -> new String(bytes, StandardCharsets.UTF_16);
            case WINDOWS_1252 -> new String(bytes, Charset.forName("windows-1252"));
        };
    }

    private static boolean startsWith(byte[] bytes, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i >= bytes.length || bytes[i] != (byte) mark[i]) {
                return false;
            }
        }
        return true;
    }
}
