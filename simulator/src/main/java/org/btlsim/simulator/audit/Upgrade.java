package org.btlsim.simulator.audit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.btlsim.simulator.audit.rules.Catalogue;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;

/**
 * What another release makes of the same files.
 *
 * @param findings those that are new there
 * @param changes the names whose final value differs
 * @param unjudged the names that its tables do not cover, as before 4.0 those of other frameworks
 */
public record Upgrade(Release release, List<Finding> findings, List<Change> changes, List<String> unjudged) {
    /** What an upgrade drops is worth knowing even where that does no harm. */
    private static final Set<RuleId> TOLD_AS_NOTES =
            Set.of(RuleId.LAUNCHER_SETTING_LOST, RuleId.UNKNOWN_COMPONENT, RuleId.CONFLICTING_OPTIONS);

    /** A null value means that the setting has no effect in that release. */
    public record Change(
            String name,
            Place place,
            @Nullable String before,
            @Nullable String after) {}

    static Upgrade between(Judgement before, Judgement after) {
        Set<Finding> known = before.findings().stream().map(Upgrade::unworded).collect(Collectors.toSet());
        Release release = after.setup().release();
        List<Finding> fresh = after.findings().stream()
                .filter(finding -> (finding.isSerious() || TOLD_AS_NOTES.contains(finding.id()))
                        && !known.contains(unworded(finding)))
                .map(finding -> finding.withMessage("After the upgrade to " + release + ": " + finding.message()))
                .toList();
        List<String> unjudged = after.values().stream()
                .map(FinalValue::name)
                .filter(name -> !new Catalogue(after.setup()).covers(name))
                .toList();
        return new Upgrade(release, fresh, changes(before.values(), after.values()), unjudged);
    }

    Upgrade withEach(UnaryOperator<Finding> change) {
        return new Upgrade(release, findings.stream().map(change).toList(), changes, unjudged);
    }

    /** The words name the release, so they differ even where the fault is the same. */
    private static Finding unworded(Finding finding) {
        return finding.withMessage("").withFix(null).withConsequence(null);
    }

    private static List<Change> changes(List<FinalValue> before, List<FinalValue> after) {
        Map<String, Change> byName = new TreeMap<>();
        for (FinalValue value : before) {
            byName.put(value.name(), new Change(value.name(), value.winner().place(), value.value(), null));
        }
        for (FinalValue value : after) {
            Change was = byName.getOrDefault(
                    value.name(), new Change(value.name(), value.winner().place(), null, null));
            byName.put(value.name(), new Change(was.name(), was.place(), was.before(), value.value()));
        }
        return byName.values().stream()
                .filter(change -> !Objects.equals(change.before(), change.after()))
                .toList();
    }
}
