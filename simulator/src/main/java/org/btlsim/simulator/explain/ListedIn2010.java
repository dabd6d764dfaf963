package org.btlsim.simulator.explain;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Bundled;

/**
 * One line of the list in which Open MPI's developers judged each BTL's bandwidth in 2010, beside the source of then.
 *
 * @param judged correct, doubtful or incorrect
 * @param patched the same BTL one revision later
 */
public record ListedIn2010(String judged, BandwidthVerdict source, BandwidthVerdict patched) {
    /** The last revision before mx was changed to MB/s. */
    public static final String REVISION = "r23711";

    public static final String PATCH = "r23712";

    public static List<ListedIn2010> all() {
        Map<String, String> judged = new HashMap<>();
        Bundled.rows(ListedIn2010.class, "list-of-2010.tsv")
                .forEach(row -> judged.put(row.text("btl"), row.text("judged")));
        Map<String, BandwidthVerdict> patched = new HashMap<>();
        BandwidthVerdict.allOf(Release.parse(PATCH))
                .forEach(verdict -> patched.put(verdict.btl().name(), verdict));
        return BandwidthVerdict.allOf(Release.parse(REVISION)).stream()
                .map(verdict -> new ListedIn2010(
                        requireNonNull(judged.get(verdict.btl().name())),
                        verdict,
                        requireNonNull(patched.get(verdict.btl().name()))))
                .toList();
    }

    /** Whether the list cleared a figure that the source does not, or the other way round. */
    public boolean disagrees() {
        return judged.equals("correct") != (source.kind() == BandwidthVerdict.Kind.SOUND);
    }
}
