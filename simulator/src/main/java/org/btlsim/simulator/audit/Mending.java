package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.Fix.Replacement;

/**
 * What {@code --fix} does: it makes every edit that the audit offers, audits again, and goes on until none is left.
 *
 * @param rounds each is made on the text that the one before it leaves
 * @param mended the findings that the edits cure
 * @param after the audit of what remains
 */
public record Mending(List<List<Replacement>> rounds, List<Finding> mended, Audited after) {
    /** The function audits the files as they are after some rounds. */
    public static Mending of(Audited before, Function<List<List<Replacement>>, Audited> auditAfter) {
        Mending mending = new Mending(List.of(), List.of(), before);
        // Each round leaves fewer faults, so this ends.
        while (true) {
            List<Finding> curable = mending.after.findings().stream()
                    .filter(finding -> !replacementsOf(finding).isEmpty())
                    .toList();
            Optional<Mending> next = mending.withSomeOf(curable, auditAfter);
            if (next.isEmpty()) {
                return mending;
            }
            mending = next.get();
        }
    }

    /** Edits that are harmless alone can clash, as an include and an exclude list do. Then each half is tried. */
    private Optional<Mending> withSomeOf(List<Finding> curable, Function<List<List<Replacement>>, Audited> auditAfter) {
        if (curable.isEmpty()) {
            return Optional.empty();
        }
        EditSet edits = new EditSet();
        List<Finding> taken = curable.stream()
                .filter(finding -> edits.add(replacementsOf(finding)))
                .toList();
        List<List<Replacement>> more = plus(rounds, List.of(edits.replacements()));
        Audited audit = auditAfter.apply(more);
        FaultCount faults = new FaultCount(after.findings());
        FaultCount left = new FaultCount(audit.findings());
        List<Finding> cured =
                taken.stream().filter(finding -> left.hasCured(finding, faults)).toList();
        if (!cured.isEmpty() && left.newSince(faults).isEmpty()) {
            return Optional.of(new Mending(more, plus(mended, cured), audit));
        }
        int half = curable.size() / 2;
        return half == 0
                ? Optional.empty()
                : withSomeOf(curable.subList(0, half), auditAfter)
                        .or(() -> withSomeOf(curable.subList(half, curable.size()), auditAfter));
    }

    /** Some files as they are after some rounds. */
    public static <T> T edited(T files, List<List<Replacement>> rounds, BiFunction<T, List<Replacement>, T> edit) {
        T edited = files;
        for (List<Replacement> round : rounds) {
            edited = edit.apply(edited, round);
        }
        return edited;
    }

    /** What {@code --fix} changes for a finding; empty if it leaves that to the user. */
    public static List<Replacement> replacementsOf(Finding finding) {
        return finding.cure().orElse(null) instanceof Fix.Edit edit ? edit.replacements() : List.of();
    }

    private static <E> List<E> plus(List<E> first, List<E> second) {
        List<E> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
