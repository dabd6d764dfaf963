package org.btlsim.simulator.release;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** A release of Open MPI. A patch release uses the tables of its series and the traits of its own number. */
public final class Release {
    /** What follows the number is a vendor's, a package's or a candidate's: 5.0.9amzn1, 4.1.6-7ubuntu2, 5.0.0rc12. */
    private static final Pattern NUMBER = Pattern.compile(
            "(?:v|\\d+:)?(\\d{1,3}\\.\\d{1,3})(?:(\\.\\d{1,3})(?:\\.[\\w.+~-]+)?)?(?:[a-z_+~-][\\w.+~-]*)?");

    /** Scenarios of format 1 keep this default whatever later releases are added. */
    private static final String NEWEST_DEFAULT = "5.0";

    private static final List<String> SHARED_MEMORY = List.of("sm", "vader");

    /** Each is made once, so that the jobs of a folder share what it has worked out of its traits. */
    private static final Map<String, Release> MADE = new ConcurrentHashMap<>();

    private final String name;
    private final String series;
    private final Version version;
    private final Tables tables;
    private final Map<Trait, Boolean> traits = new ConcurrentHashMap<>();

    private Release(Version version, Tables tables) {
        this.name = version.toString();
        this.series = version.series();
        this.version = version;
        this.tables = tables;
    }

    private static Release of(Version version, Tables tables) {
        // By name, since linking a record's hashCode would be a twentieth of a short run.
        return MADE.computeIfAbsent(version.toString(), first -> new Release(version, tables));
    }

    private static Release of(Tables tables) {
        return of(tables.version, tables);
    }

    /**
     * Reads a series ({@code 4.1}), a patch release ({@code 4.1.4}) or a revision ({@code r23712}). A vendor's or a
     * package's suffix, as in {@code 4.1.4-3}, is passed over.
     */
    public static Release parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT);
        Matcher number = NUMBER.matcher(typed);
        boolean numbered = number.matches();
        String series = numbered ? number.group(1) : typed;
        Version exact = numbered && number.group(2) != null ? Version.parse(series + number.group(2)) : null;
        Release found = null;
        for (Tables tables : Tables.ALL) {
            Optional<Version> last = tables.lastOf(series);
            if (last.isPresent()) {
                found = new Release(exact == null ? last.get() : exact, tables);
                // A series whose defaults changed midway has several sets of tables.
                if (exact != null && exact.compareTo(last.get()) <= 0) {
                    break;
                }
            }
        }
        if (found == null) {
            List<String> known = Tables.ALL.stream()
                    .map(tables -> tables.version.series())
                    .distinct()
                    .toList();
            throw new BadInputException(
                    "btlsim has no tables for Open MPI " + Spelling.quote(text),
                    "use one of " + String.join(", ", known) + ", or a patch release such as 4.1.4");
        }
        return of(found.version, found.tables);
    }

    /** One release for each set of tables, oldest first. */
    @Internal
    public static List<Release> all() {
        return Tables.ALL.stream().map(Release::of).toList();
    }

    /** The release to assume when none is given: the newest up to 5.0 that has all of these BTLs. */
    @Internal
    public static Optional<Release> newestWith(Collection<String> btls) {
        Version newest = parse(NEWEST_DEFAULT).version;
        for (int i = Tables.ALL.size() - 1; i >= 0; i--) {
            Release release = of(Tables.ALL.get(i));
            if (release.version.compareTo(newest) <= 0
                    && btls.stream().allMatch(btl -> release.btl(btl).isPresent())) {
                return Optional.of(release);
            }
        }
        return Optional.empty();
    }

    public String name() {
        return name;
    }

    /** The release that the defaults and parameter names were read from, such as 4.1.8 for 4.1.4. */
    @Internal
    public String tablesName() {
        return tables.name;
    }

    /** Such as 4.1 for 4.1.4. */
    @Internal
    public String series() {
        return series;
    }

    /** False while the tables are those of a branch. */
    @Internal
    public boolean isReleased() {
        return tables.isReleased;
    }

    /** Why the real release may differ from its tables, if it is not out yet or borrows another series' tables. */
    @Internal
    public Optional<String> caveat() {
        if (!isReleased()) {
            return Optional.of("Open MPI " + version.series() + " is not yet released. Its defaults and behaviour were"
                    + " read from its branch, and may still change.");
        }
        if (!version.series().equals(tables.version.series())) {
            return Optional.of("btlsim has no tables for Open MPI " + version.series() + ", so the BTLs, parameters"
                    + " and defaults are those of " + tables.name + ", the nearest release that has them.");
        }
        return Optional.empty();
    }

    /** The room that ob1 keeps in a first fragment for its largest header. */
    @Internal
    public int headerBytes() {
        return tables.headerBytes;
    }

    @Internal
    public List<Btl> btls() {
        return List.copyOf(tables.btls().values());
    }

    /** The BTL of that name or alias. */
    @Internal
    public Optional<Btl> btl(String btlName) {
        return Optional.ofNullable(tables.btls().get(namesOf(btlName).get(0)));
    }

    /** The names that one BTL goes by, its own first. */
    @Internal
    public List<String> namesOf(String btlName) {
        return has(SettingsTrait.VADER_IS_SM) && SHARED_MEMORY.contains(btlName) ? SHARED_MEMORY : List.of(btlName);
    }

    @Internal
    public ParameterTable parameters() {
        return tables.parameters();
    }

    @Internal
    public boolean has(Trait trait) {
        return traits.computeIfAbsent(trait, this::isInRanges);
    }

    private boolean isInRanges(Trait trait) {
        for (String range : trait.releases().split(" ", 0)) {
            int dots = range.indexOf("..");
            if (dots >= 0) {
                String from = range.substring(0, dots);
                String until = range.substring(dots + 2);
                if ((from.isEmpty() || version.compareTo(Version.parse(from)) >= 0)
                        && (until.isEmpty() || version.compareTo(Version.parse(until)) < 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Release release && name.equals(release.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
