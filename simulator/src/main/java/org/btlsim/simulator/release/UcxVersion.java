package org.btlsim.simulator.release;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;

/**
 * A version of UCX. All patch releases of a series behave alike.
 *
 * @param name as reports print it: 1.18, or 1.18.1
 * @param minor the 18 of 1.18
 */
public record UcxVersion(String name, int minor) {
    public static final String OPEN_MPI_PREFIX = "MPI_";
    static final int OLDEST = 13;
    static final int NEWEST = 22;

    /** Scenarios of format 1 keep this default whatever later versions are added. */
    public static final UcxVersion DEFAULT = ofSeries(18);

    /** Packages and vendors add a suffix, as in 1.13.1-1 or 1.17.0rc2. */
    private static final Pattern NUMBER = Pattern.compile("v?(1\\.(\\d{1,3})(?:\\.\\d{1,3})?)(?:[-+~_a-z][-+~\\w.]*)?");

    private static final Map<Integer, Map<String, UcxVariable>> VARIABLES = new ConcurrentHashMap<>();

    public static UcxVersion parse(String text) {
        return tryParse(text)
                .orElseThrow(() -> new BadInputException(
                        "btlsim has no tables for UCX " + Spelling.quote(text),
                        "use a version from 1." + OLDEST + " to 1." + NEWEST
                                + ", such as 1.18.1; ucx_info -v prints yours"));
    }

    /** Empty for text that is no version, and for a version that btlsim has no tables for. */
    public static Optional<UcxVersion> tryParse(String text) {
        Matcher number = NUMBER.matcher(text.strip().toLowerCase(Locale.ROOT));
        int minor = number.matches() ? Integer.parseInt(number.group(2)) : 0;
        return minor < OLDEST || minor > NEWEST
                ? Optional.empty()
                : Optional.of(new UcxVersion(number.group(1), minor));
    }

    /** One version for each series, oldest first. */
    public static List<UcxVersion> all() {
        return IntStream.rangeClosed(OLDEST, NEWEST)
                .mapToObj(UcxVersion::ofSeries)
                .toList();
    }

    private static UcxVersion ofSeries(int minor) {
        return new UcxVersion("1." + minor, minor);
    }

    public boolean has(UcxTrait trait) {
        return trait.holdsIn(minor);
    }

    /** By name. */
    public Map<String, UcxVariable> variables() {
        return VARIABLES.computeIfAbsent(minor, UcxVariable::allOf);
    }

    /** The variable that a name sets, if this version has one. */
    public Optional<UcxVariable> variable(String written) {
        if (!written.startsWith(OPEN_MPI_PREFIX)) {
            return Optional.ofNullable(variables().get(written));
        }
        return Optional.ofNullable(variables().get(written.substring(OPEN_MPI_PREFIX.length())))
                .filter(variable -> variable.readBy() == UcxVariable.Library.UCP);
    }

    @Override
    public String toString() {
        return name;
    }
}
