package org.btlsim.simulator.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.Trait;
import org.btlsim.simulator.text.Bundled;

/**
 * Whether a BTL's own bandwidth figure is in the Mb/s that weights assume.
 *
 * @param detection what the BTL asks for its figure, in a word or two
 * @param reason whole sentences
 */
public record BandwidthVerdict(Btl btl, Kind kind, String detection, String reason) {
    /** The short answer. */
    public enum Kind {
        SOUND,
        DOUBTFUL,
        WRONG_UNIT;

        /** As reports spell it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    private record Ranges(String releases) implements Trait {}

    /** One verdict for each BTL of the release. */
    public static List<BandwidthVerdict> allOf(Release release) {
        List<BandwidthVerdict> verdicts = new ArrayList<>();
        for (Bundled.TableRow row : Bundled.rows(BandwidthVerdict.class, "bandwidths.tsv")) {
            // By its own name alone: in 5.0, vader is only another name for sm.
            Optional<Btl> btl =
                    release.btl(row.text("btl")).filter(found -> found.name().equals(row.text("btl")));
            if (btl.isPresent() && release.has(new Ranges(row.text("releases")))) {
                Kind kind = row.choice("verdict", Kind.class);
                verdicts.add(new BandwidthVerdict(btl.get(), kind, row.text("detection"), row.text("reason")));
            }
        }
        return verdicts;
    }
}
