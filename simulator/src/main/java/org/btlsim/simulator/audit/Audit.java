package org.btlsim.simulator.audit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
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
        Judgement judgement,
        boolean isReleaseAssumed,
        @Nullable Upgrade upgrade) {
    public static Audit of(AuditInput input, AuditOptions options) {
        Optional<Release> named = Optional.ofNullable(options.release()).or(input::release);
        Release release = named.orElseGet(() -> AssumedRelease.of(input, options));
        Judgement judgement = Judgement.of(input.readAs(release), release, input, options);
        Release target = options.upgrade();
        Upgrade upgrade = target == null
                ? null
                : Upgrade.between(judgement, Judgement.of(withoutBuild(input.readAs(target)), target, input, options));
        return new Audit(judgement, named.isEmpty(), upgrade);
    }

    /** What ompi_info lists is true of the present build only. */
    private static List<Source> withoutBuild(List<Source> sources) {
        return sources.stream()
                .map(source -> source.without(fact -> fact instanceof Fact.Built || fact instanceof Fact.Registered))
                .toList();
    }

    public Release release() {
        return judgement.setup().release();
    }

    /** Those of the release, and then those that an upgrade would add. */
    public List<Finding> findings() {
        return Stream.concat(
                        judgement.findings().stream(), upgrade == null ? Stream.empty() : upgrade.findings().stream())
                .toList();
    }

    /** Whether there is no warning and no error. */
    public boolean isClean() {
        return findings().stream().noneMatch(Finding::isSerious);
    }
}
