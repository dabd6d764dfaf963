package org.btlsim.simulator.release;

import java.util.List;

/**
 * A variable that a version of UCX reads.
 *
 * @param type as the table spells it, such as {@code memunits}, {@code enum(v1|v2)} or {@code list of string}
 * @param defaultText {@code ?} if it depends on the machine or the transport
 * @param aliasOf the name that this one stands for; empty for most
 * @param fallbacks the shorter names that count while this one is not set, strongest first
 */
public record UcxVariable(String name, String type, String defaultText, String aliasOf, List<String> fallbacks) {
    public boolean hasKnownDefault() {
        return !defaultText.equals("?");
    }

    /** UCX warns of such a name and ignores its value. */
    public boolean isDeprecated() {
        return type.equals("deprecated");
    }
}
