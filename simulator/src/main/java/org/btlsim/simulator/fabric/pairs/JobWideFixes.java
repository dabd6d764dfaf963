package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.tuning.Trial;

/** A setting holds for the whole job, so one that cures a pair is a fix only if it harms no other. */
final class JobWideFixes {
    /** Trials times the rails of their hosts, for all fixes together: a second or two. */
    private static final int MOST_WORK = 16_000;

    private static final int MOST_NAMED = 3;

    /** One for each kind of pair that is judged. The last that objected comes first, as it is likely to object again. */
    private final List<ClassPair> kinds;

    private final Map<Peering, Trial> unchanged = new HashMap<>();
    private final Map<Fix.Settings, Optional<String>> objections = new HashMap<>();
    private int workLeft = MOST_WORK;

    JobWideFixes(List<ClassPair> kinds) {
        this.kinds = new ArrayList<>(kinds);
    }

    /** The finding as it is, or with the reason against its settings in place of them. */
    Finding vetted(Finding finding) {
        if (kinds.size() < 2 || !(finding.cure().orElse(null) instanceof Fix.Settings fix)) {
            return finding;
        }
        return objections
                .computeIfAbsent(fix, this::objection)
                .map(objection -> finding.adding(" " + objection).withFix(null))
                .orElse(finding);
    }

    private Optional<String> objection(Fix.Settings fix) {
        Map<String, String> settings = fix.all();
        String cure = "Setting " + Listing.first(MOST_NAMED, settings.keySet()) + " would cure such a pair, but ";
        for (int place = 0; place < kinds.size(); place++) {
            ClassPair pair = kinds.get(place);
            workLeft -= pair.sender().rails().size() + pair.receiver().rails().size();
            if (workLeft < 0) {
                return Optional.of(cure + "the fabric has too many kinds of pair to try that on all.");
            }
            Optional<Harm> harm = Harm.to(unchanged.computeIfAbsent(pair.peering(), Peering::trial), settings);
            if (harm.isPresent()) {
                kinds.add(0, kinds.remove(place));
                return Optional.of(cure + "a setting holds for the whole job, and this would "
                        + harm.get().effect() + " " + between(pair) + ".");
            }
        }
        return Optional.empty();
    }

    private static String between(ClassPair pair) {
        return pair.sender() == pair.receiver()
                ? "within class " + pair.sender().label()
                : "from class " + pair.sender().label() + " to "
                        + pair.receiver().label();
    }
}
