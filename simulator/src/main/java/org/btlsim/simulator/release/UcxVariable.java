package org.btlsim.simulator.release;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** Those of one series, from {@code ucx_info -f} and, for modules that were not built, its source. */
    static Map<String, UcxVariable> allOf(int minor) {
        // Every series from 1.13 on has four characters, so they compare as text.
        String series = "1." + minor;
        Map<String, UcxVariable> byName = new LinkedHashMap<>();
        for (Bundled.TableRow row : Bundled.rows(UcxVariable.class, "ucx-variables.tsv")) {
            if (row.text("from").compareTo(series) <= 0 && series.compareTo(row.text("to")) <= 0) {
                byName.put(row.text("name"), of(row));
            }
        }
        return Collections.unmodifiableMap(byName);
    }

    private static UcxVariable of(Bundled.TableRow row) {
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
