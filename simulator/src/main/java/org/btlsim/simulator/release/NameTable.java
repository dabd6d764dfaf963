package org.btlsim.simulator.release;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.btlsim.simulator.text.Bundled;

/**
 * The parameters and components that any build of a series can have, beyond those that the model's own tables list.
 * {@code conformance/names} adds those of installed builds. A name that ends in {@code *} stands for all that start so.
 */
public enum NameTable {
    /** The library's. Up to 4.1 the launcher's are among them. */
    OMPI,
    PRTE,
    /** A build can use any PMIx, so each series has the names of all. */
    PMIX;

    private final String key = name().toLowerCase(Locale.ROOT) + " ";

    /** Read at the first use, which a job that sets only BTLs never makes. */
    private static final class Rows {
        static final NavigableMap<String, String> NAMES = read("names.tsv", "name");
        static final NavigableMap<String, String> COMPONENTS = read("components.tsv", "component");

        /** The series that have it, by project and name. */
        private static NavigableMap<String, String> read(String file, String heading) {
            NavigableMap<String, String> rows = new TreeMap<>();
            for (Bundled.TableRow row : Bundled.rows(NameTable.class, file)) {
                rows.put(row.text("project") + " " + row.text(heading), row.text("series"));
            }
            return rows;
        }
    }

    public boolean has(String name, Release release) {
        if (!release.has(SettingsTrait.EVERY_NAME_IS_KNOWN)) {
            return false;
        }
        boolean has = lists(name, release);
        for (int end = name.indexOf('_'); !has && end >= 0; end = name.indexOf('_', end + 1)) {
            has = lists(name.substring(0, end + 1) + "*", release);
        }
        return has;
    }

    private boolean lists(String name, Release release) {
        return Rows.NAMES.getOrDefault(key + name, "").contains(release.series());
    }

    public boolean hasFramework(String name, Release release) {
        return has(name, release) && has(name + "_base_verbose", release);
    }

    public List<String> names(Release release) {
        return after(key, Rows.NAMES, release);
    }

    public List<String> components(String framework, Release release) {
        return after(key + framework + " ", Rows.COMPONENTS, release);
    }

    private static List<String> after(String start, NavigableMap<String, String> rows, Release release) {
        List<String> rests = new ArrayList<>();
        for (Map.Entry<String, String> row : rows.subMap(start, start + '~').entrySet()) {
            if (row.getValue().contains(release.series()) && !row.getKey().endsWith("*")) {
                rests.add(row.getKey().substring(start.length()));
            }
        }
        return rests;
    }
}
