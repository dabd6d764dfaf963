package org.btlsim.simulator.release;

import java.util.List;
import org.btlsim.simulator.text.Bundled;

/**
 * A variable that a version of UCX reads.
 *
 * @param type as the table spells it, such as {@code memunits}, {@code enum(v1|v2)} or {@code list of string}
 * @param defaultText {@code ?} if it depends on the machine or the transport
 * @param aliasOf the name that this one stands for; empty for most
 * @param fallbacks the shorter names that count while this one is not set, strongest first
 */
public record UcxVariable(
        String name, String type, String defaultText, String aliasOf, List<String> fallbacks, Library readBy) {
    /** The library that reads it. */
    public enum Library {
        /** The protocols, which Open MPI has read {@code MPI_UCX_*} too. A malformed value stops them. */
        UCP,
        /** A transport. */
        UCT,
        /** The services, such as logging, which keep their default in place of a malformed value. */
        UCS
    }

    static UcxVariable of(Bundled.TableRow row) {
        String fallbacks = row.text("falls_back_to");
        return new UcxVariable(
                row.text("name"),
                row.text("type"),
                row.text("default"),
                row.text("alias_of"),
                fallbacks.isEmpty() ? List.of() : List.of(fallbacks.split(",", 0)),
                row.choice("read_by", Library.class));
    }

    public boolean hasKnownDefault() {
        return !defaultText.equals("?");
    }

    /** UCX warns of such a name and ignores its value. */
    public boolean isDeprecated() {
        return type.equals("deprecated");
    }
}
