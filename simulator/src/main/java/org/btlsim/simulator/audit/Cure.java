package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.text.Groups;
import org.jspecify.annotations.Nullable;

/** A finding's fix while it is on trial. It grows when the setting that it writes draws a finding in turn. */
final class Cure {
    private final Finding finding;
    private final List<Rewrite> rewrites = new ArrayList<>();
    private boolean isOnlyCure;
    private String text;
    /** Those that the rule gave, for a line that has no setting to rewrite. */
    private List<Fix.Replacement> given;

    Cure(Finding finding, @Nullable Entry faulty, Judgement judgement) {
        this.finding = finding;
        Fix fix = finding.cure().orElseThrow();
        if (fix instanceof Fix.Edit edit) {
            edit.settings().forEach((name, value) -> rewrites.add(Rewrite.ofFaulty(finding, faulty, name, value)));
            isOnlyCure = edit.isOnlyCure();
            text = renaming(rewrites).orElse(edit.text());
            given = edit.replacements();
        } else {
            rewrites.addAll(Rewrite.onTopOf(judgement.jobOf(fix), ((Fix.Settings) fix).all(), faulty));
            // Other settings than the faulty one are one way round it among several.
            boolean mendsFaulty = rewrites.stream().anyMatch(rewrite -> rewrite.drew(finding));
            // Which device was meant by an absent one is a guess.
            isOnlyCure = mendsFaulty && finding.id() != RuleId.INVALID_INTERFACE;
            text = written(rewrites);
            given = List.of();
        }
    }

    /** A value that only a run can tell cannot be written back as its file has it, so just the name is shown. */
    private static Optional<String> renaming(List<Rewrite> rewrites) {
        return rewrites.stream()
                .filter(Rewrite::onlyRenames)
                .map(Rewrite::after)
                .filter(entry -> !entry.resolved())
                .map(entry -> "rename it to "
                        + (entry.syntax().hasBareNames() && entry.namespace() == Namespace.MCA
                                ? entry.name()
                                : entry.setting().variable()))
                .findFirst();
    }

    /** A line for each setting, but options go on one. Each file is named if there are several. */
    private static String written(List<Rewrite> rewrites) {
        boolean namesFiles =
                Groups.of(rewrites, rewrite -> rewrite.after().place().file()).size() > 1;
        StringBuilder text = new StringBuilder();
        Entry previous = null;
        for (Rewrite rewrite : rewrites) {
            Entry entry = rewrite.after();
            String file = entry.place().file();
            if (previous != null
                    && isOption(previous)
                    && isOption(entry)
                    && previous.place().file().equals(file)) {
                text.append(' ');
            } else {
                text.append(previous == null ? "" : "\n").append(namesFiles ? "in " + file + ": " : "");
            }
            text.append(rewrite.text());
            previous = entry;
        }
        return text.toString();
    }

    private static boolean isOption(Entry entry) {
        return entry.syntax() == Syntax.LAUNCH_OPTION || entry.syntax() == Syntax.LAUNCH_EXPORT;
    }

    /** Takes in the fix of a fault that this cure's own setting drew, if it is one. */
    boolean absorb(Finding fault) {
        if (rewrites.size() != 1
                || !rewrites.get(0).drew(fault)
                || !(fault.cure().orElse(null) instanceof Fix.Edit next)
                || next.settings().size() != 1) {
            return false;
        }
        String shown = rewrites.get(0).text();
        Map.Entry<String, String> setting =
                next.settings().entrySet().iterator().next();
        Rewrite grown = rewrites.get(0).to(setting.getKey(), setting.getValue());
        if (grown.after().equals(grown.before())) {
            // Before an upgrade, the present release would have the new spelling turned back.
            return false;
        }
        rewrites.set(0, grown);
        text = text.endsWith(shown)
                ? text.substring(0, text.length() - shown.length()) + next.text()
                : text + ", but as " + next.text();
        isOnlyCure &= next.isOnlyCure();
        given = List.of();
        return true;
    }

    Finding finding() {
        return finding;
    }

    /** What it changes in the text, if it changes no setting. */
    List<Fix.Replacement> textChanges() {
        return rewrites.isEmpty() ? given : List.of();
    }

    List<Rewrite> rewrites() {
        return rewrites;
    }

    /** Empty unless {@code --fix} may make the change, and all of it can be made. */
    List<Fix.Replacement> replacements(SpanFinder spans, boolean quoted) {
        // A trial says nothing of a value that is unknown, and a corrected name would put that value to work.
        boolean isTried = rewrites.stream().allMatch(rewrite -> rewrite.after().resolved());
        if (!isOnlyCure || !isTried || !finding.isSerious()) {
            return List.of();
        }
        List<List<Fix.Replacement>> parts = rewrites.stream()
                .filter(rewrite -> !rewrite.after().equals(rewrite.before()))
                .map(rewrite -> spans.replacementsFor(rewrite, quoted))
                .toList();
        return rewrites.isEmpty() || parts.contains(List.of())
                ? given
                : parts.stream().flatMap(List::stream).toList();
    }

    Finding offered(List<Fix.Replacement> replacements) {
        Map<String, String> settings = rewrites.stream()
                .map(Rewrite::after)
                .collect(Collectors.toMap(Entry::name, Entry::text, (first, second) -> second));
        return finding.withFix(new Fix.Edit(settings, isOnlyCure, replacements, withPrefix()));
    }

    /** A setting's name has lost the prefix that takes it into a container, but its line needs that. */
    private String withPrefix() {
        String prefix = Arrays.stream(finding.excerpt().orElse("").split("[^\\w]", 0))
                .filter(word -> finding.parameter()
                        .equals(Optional.of(Namespace.of(word).nameOf(word))))
                .map(word -> word.substring(
                        0, word.length() - Namespace.insideContainer(word).length()))
                .findFirst()
                .orElse("");
        return prefix.isEmpty() ? text : text.replaceAll("\\b(?=(?:OMPI_MCA|PMIX_MCA|PRTE_MCA|UCX)_)", prefix);
    }
}
