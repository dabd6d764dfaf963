package org.btlsim.simulator.audit.rules;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.scenario.Address;

/** The entries of {@code btl_tcp_if_include} or {@code btl_tcp_if_exclude}, as they were meant. */
record InterfaceList(List<String> entries) {
    static final String INCLUDE = "btl_tcp_if_include";
    static final String EXCLUDE = "btl_tcp_if_exclude";

    private static final Address LOOPBACK = Address.parse("127.0.0.1/32");
    private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w.:@-]*+");

    static InterfaceList of(Entry entry) {
        return new InterfaceList(ComponentList.items(StrayText.without(entry)));
    }

    static boolean isName(String entry) {
        return NAME.matcher(entry).matches();
    }

    /** Open MPI tells a name from a network by its first character. */
    static boolean startsLikeName(String entry) {
        return isName(entry.substring(0, 1));
    }

    static boolean isValid(String entry) {
        return isName(entry) || Address.tryParse(entry).isPresent();
    }

    /** Without stray blanks, carets and wildcards, and with a prefix length on each address. */
    InterfaceList repaired() {
        return new InterfaceList(entries.stream()
                .flatMap(entry -> Arrays.stream(entry.split("[\\s;]++", 0)))
                .map(entry -> entry.replaceAll("[\\^\"']|(?<=[A-Za-z0-9])[*?+]$", ""))
                .map(InterfaceList::withPrefix)
                .filter(entry -> !entry.isEmpty())
                .toList());
    }

    /** Trailing zeros show a network's size; a host's address is taken to lie in a /24. */
    private static String withPrefix(String entry) {
        if (Address.tryParse(entry + "/32").isEmpty()) {
            return entry;
        }
        return entry
                + (entry.startsWith("127.") || entry.endsWith(".0.0.0")
                        ? "/8"
                        : entry.endsWith(".0.0") ? "/16" : "/24");
    }

    /** As an exclude list, whose names match by prefix. */
    boolean excludes(String name) {
        return entries.stream().anyMatch(name::startsWith);
    }

    boolean excludesLoopback() {
        return excludes("lo") || entries.stream().anyMatch(InterfaceList::isLoopback);
    }

    static boolean isLoopback(String entry) {
        return entry.equals("lo")
                || Address.tryParse(entry).filter(net -> net.contains(LOOPBACK)).isPresent();
    }

    String text() {
        return String.join(",", entries);
    }
}
