package org.btlsim.simulator.release;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.text.Bundled;
import org.jspecify.annotations.Nullable;

/** The tables of one release or revision, read when first needed so that a run pays only for its own release. */
final class Tables {
    /** Oldest first. */
    static final List<Tables> ALL =
            Bundled.rows(Tables.class, "releases.tsv").stream().map(Tables::new).toList();

    final String name;
    final Version version;
    final int headerBytes;
    final boolean isReleased;
    private final Map<String, Version> lastBySeries = new HashMap<>();
    private @Nullable Map<String, Btl> btls;
    private @Nullable ParameterTable parameters;

    private Tables(Bundled.TableRow row) {
        name = row.text("name");
        version = Version.parse(name);
        headerBytes = (int) row.number("ob1_header_bytes");
        isReleased = row.isYes("released");
        for (String release : (name + " " + row.text("stands_in_for")).split(" ", 0)) {
            Version last = Version.parse(release);
            lastBySeries.putIfAbsent(last.series(), last);
        }
    }

    /**
     * The last release of that series that these tables serve: their own, or that of a published series which has no
     * tables and is nearest to these.
     */
    Optional<Version> lastOf(String series) {
        return Optional.ofNullable(lastBySeries.get(series));
    }

    synchronized Map<String, Btl> btls() {
        if (btls == null) {
            btls = new LinkedHashMap<>();
            for (Bundled.TableRow row : Bundled.rows(Tables.class, "btls/" + name + ".tsv")) {
                btls.put(row.text("btl"), Btl.of(row));
            }
        }
        return btls;
    }

    synchronized ParameterTable parameters() {
        if (parameters == null) {
            parameters = new ParameterTable(name);
        }
        return parameters;
    }
}
