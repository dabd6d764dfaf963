package org.btlsim.simulator.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the text and tables that ship inside btlsim. */
public final class Bundled {
    private Bundled() {}

    /** A UTF-8 resource, named relative to the owner's package. */
    public static String text(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of a tab-separated resource, without its header. */
    public static List<List<String>> rows(Class<?> owner, String name) {
        String[] lines = text(owner, name).split("\n", 0);
        List<List<String>> rows = new ArrayList<>(lines.length);
        for (int i = 1; i < lines.length; i++) {
            rows.add(Arrays.asList(lines[i].split("\t", -1)));
        }
        return rows;
    }
}
