package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;

/**
 * The result of judging some files.
 *
 * @param isReleaseAssumed whether neither the user nor the files named one
 */
public record Audit(
        AuditInput input,
        AuditOptions options,
        Judgement judgement,
        boolean isReleaseAssumed,
        @Nullable Upgrade upgrade)
        implements Audited {
    /** Each fix that it offers has been tried. */
    public static Audit of(AuditInput input, AuditOptions options) {
        Audit audit = untried(input, options);
        Map<Finding, Finding> tried = audit.tryFixes(audit.findings(), file -> List.of());
        UnaryOperator<Finding> vetted = finding -> tried.getOrDefault(finding, finding);
        Upgrade upgrade = audit.upgrade == null ? null : audit.upgrade.withEach(vetted);
        return new Audit(input, options, audit.judgement.withEach(vetted), audit.isReleaseAssumed, upgrade);
    }

    static Audit untried(AuditInput input, AuditOptions options) {
        Optional<Release> named = Optional.ofNullable(options.release()).or(input::release);
        AssumedRelease assumed = new AssumedRelease(input, options);
        Release release = named.orElseGet(assumed::pick);
        Judgement judgement = Judgement.of(input.readAs(release), release, input, options);
        Release target = options.upgrade();
        Upgrade upgrade = target == null
                ? null
                : Upgrade.between(judgement, Judgement.of(withoutBuild(input.readAs(target)), target, input, options));
        return new Audit(
                input, options, named.isEmpty() ? assumed.doubted(judgement) : judgement, named.isEmpty(), upgrade);
    }

    /** A cure for the next release may break this one. It is then still shown, but left for the day of the upgrade. */
    Map<Finding, Finding> tryFixes(List<Finding> findings, Function<String, List<FixTrials.Neighbour>> neighbours) {
        if (findings.stream().noneMatch(FixTrials::needsTrial)) {
            return Map.of();
        }
        Map<Finding, Finding> tried = new FixTrials(this, neighbours).run(findings);
        List<Finding> later = new ArrayList<>(upgrade == null ? List.of() : upgrade.findings());
        later.removeIf(finding ->
                !tried.containsKey(finding) || tried.get(finding).cure().isPresent());
        if (upgrade != null && !later.isEmpty()) {
            new FixTrials(untried(input, options.withRelease(upgrade.release())), file -> List.of())
                    .run(later)
                    .forEach((finding, offered) -> tried.put(finding, withoutSpans(offered)));
        }
        return tried;
    }

    private static Finding withoutSpans(Finding finding) {
        return finding.cure().orElse(null) instanceof Fix.Edit edit
                ? finding.withFix(new Fix.Edit(edit.settings(), edit.isOnlyCure(), List.of(), edit.text()))
                : finding;
    }

    /** What ompi_info lists is true of the present build only. */
    private static List<Source> withoutBuild(List<Source> sources) {
        return sources.stream()
                .map(source -> source.without(fact -> fact instanceof Fact.Built || fact instanceof Fact.Registered))
                .toList();
    }

    FaultCount faults() {
        return new FaultCount(findings());
    }

    public Release release() {
        return judgement.setup().release();
    }

    /** Those of the release, and then those that an upgrade would add. */
    @Override
    public List<Finding> findings() {
        return Stream.concat(
                        judgement.findings().stream(), upgrade == null ? Stream.empty() : upgrade.findings().stream())
                .toList();
    }

    @Override
    public Optional<String> firstFile() {
        return judgement.setup().sources().stream().map(Source::name).findFirst();
    }

    /** Whether a finding says that some of the input was not judged. */
    public static boolean marksUnreadText(Finding finding) {
        return finding.id() == RuleId.UNRESOLVED
                || (finding.id() == RuleId.UNREADABLE_FILE && !finding.isSerious())
                || finding.id() == RuleId.UNREAD_SETTING;
    }
}
