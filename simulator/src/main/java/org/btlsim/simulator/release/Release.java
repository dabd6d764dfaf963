package org.btlsim.simulator.release;

import java.util.ArrayList;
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
    private static final Pattern NUMBER = Pattern.compile("v?(\\d{1,3}\\.\\d{1,3})(\\.\\d{1,3})?(?:(?:a|b|rc)\\d+)?");

    /** Scenarios of format 1 keep this default whatever later releases are added. */
    private static final String NEWEST_DEFAULT = "5.0";

    private static final List<String> SHARED_MEMORY = List.of("sm", "vader");

    private final String name;
    private final Version version;
    private final Tables tables;
    private final Map<Trait, Boolean> traits = new ConcurrentHashMap<>();

    private Release(String name, Version version, Tables tables) {
        this.name = name;
        this.version = version;
        this.tables = tables;
    }

    private Release(Tables tables) {
        this(tables.name(), tables.version(), tables);
    }

    /** Reads a series ({@code 4.1}), a patch release ({@code 4.1.4}) or a revision ({@code r23712}). */
    public static Release parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT);
        Matcher number = NUMBER.matcher(typed);
        boolean numbered = number.matches();
        List<String> known = new ArrayList<>();
        for (Tables tables : Tables.ALL) {
            if (tables.series().equals(numbered ? number.group(1) : typed)) {
                if (!numbered || number.group(2) == null) {
                    return new Release(tables);
                }
                String exact = number.group(1) + number.group(2);
                return new Release(exact, Version.parse(exact), tables);
            }
            known.add(tables.series());
        }
        throw new BadInputException(
                "btlsim has no tables for Open MPI " + Spelling.quote(text),
                "use one of " + String.join(", ", known) + ", or a patch release such as 4.1.4");
    }

    /** One release for each set of tables, oldest first. */
    @Internal
    public static List<Release> all() {
        return Tables.ALL.stream().map(Release::new).toList();
    }

    /** The release to assume when none is given: the newest up to 5.0 that has all of these BTLs. */
    @Internal
    public static Optional<Release> newestWith(Collection<String> btls) {
        Version newest = parse(NEWEST_DEFAULT).version;
        for (int i = Tables.ALL.size() - 1; i >= 0; i--) {
            Release release = new Release(Tables.ALL.get(i));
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
        return tables.name();
    }

    /** The room that ob1 keeps in a first fragment for its largest header. */
    @Internal
    public int headerBytes() {
        return tables.headerBytes();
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
