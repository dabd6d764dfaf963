package org.btlsim.simulator.release;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.text.Bundled;
import org.jspecify.annotations.Nullable;

/** The tables of one series or revision, read when first needed so that a run pays only for its own release. */
final class Tables {
    /** Oldest first. */
    static final List<Tables> ALL =
            Bundled.rows(Tables.class, "releases.tsv").stream().map(Tables::new).toList();

    private final String name;
    private final Version version;
    private final int headerBytes;
    private @Nullable Map<String, Btl> btls;
    private @Nullable ParameterTable parameters;

    private Tables(Bundled.TableRow row) {
        name = row.text("name");
        version = Version.parse(row.text("version"));
        headerBytes = (int) row.number("ob1_header_bytes");
    }

    String name() {
        return name;
    }

    /** "4.1" for the tables of 4.1.8; a revision is a series by itself. */
    String series() {
        return name.startsWith("r") ? name : version.series();
    }

    Version version() {
        return version;
    }

    int headerBytes() {
        return headerBytes;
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
