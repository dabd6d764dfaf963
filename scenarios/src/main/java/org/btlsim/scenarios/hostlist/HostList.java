package org.btlsim.scenarios.hostlist;

import java.util.Collection;
import java.util.List;
import org.btlsim.simulator.text.NameRanges;

/** Expands and writes Slurm host lists. */
public final class HostList {
    /** The most names in one list, and the most hosts in one scenario. */
    public static final int LIMIT = 1_000_000;

    private HostList() {}

    /**
     * The names in the order written, repeats included. Items are separated by commas or spaces, and each may hold
     * several brackets. Names are made on demand, so a long list takes no more memory than a short one.
     */
    public static List<String> expand(String list) {
        return isName(list) ? List.of(list) : new Expansion(list);
    }

    /** A list that {@link #expand} turns back into these names, in this order. Each must be a {@link #isName name}. */
    public static String compress(Collection<String> names) {
        return String.join(",", new NameRanges(names, names.size()).items());
    }

    /** Whether the text stands for itself in a list: it has no bracket, comma, space or control character. */
    public static boolean isName(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '[' || c == ']' || separates(c) || Character.isISOControl(c)) {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= Expansion.LONGEST_NAME;
    }

    static boolean separates(char c) {
        return c == ',' || Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
