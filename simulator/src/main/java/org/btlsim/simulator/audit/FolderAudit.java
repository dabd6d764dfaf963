package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Listing;
import org.jspecify.annotations.Nullable;

/**
 * The result of judging many jobs, each by itself. It keeps only their findings, so memory follows those.
 *
 * @param findings errors and warnings first, each in the order of the files and their lines
 * @param suppressed how many more findings were switched off
 */
public record FolderAudit(List<Outcome> outcomes, @Override List<Finding> findings, int suppressed) implements Audited {
    /**
     * What came of one job.
     *
     * @param release null if the job could not be judged
     */
    public record Outcome(
            AuditJob job,
            @Nullable Release release,
            boolean isReleaseAssumed,
            List<Finding> findings,
            List<Finding> suppressed) {}

    /** Jobs word a shared fault differently, as each names its own release and lines. */
    private record Subject(RuleId rule, Optional<Place> place, String about) {
        static Subject of(Finding finding) {
            String about = finding.parameter().or(finding::rail).orElse(finding.message());
            return new Subject(finding.id(), finding.place(), about);
        }
    }

    /** One job's findings on a subject. */
    private record Sighting(Outcome outcome, List<Finding> findings) {
        /** The gravest account counts; among equals that of a job which names its release, and then the file's own. */
        static final Comparator<Sighting> BEST_FIRST = Comparator.comparing(Sighting::severity)
                .thenComparing(sighting -> sighting.outcome().isReleaseAssumed())
                .thenComparing(sighting -> !sighting.isInOwnFile());

        Severity severity() {
            return Collections.min(findings, Comparator.comparing(Finding::severity))
                    .severity();
        }

        boolean isInOwnFile() {
            return findings.get(0)
                    .place()
                    .map(place -> place.file().equals(outcome.job().file()))
                    .orElse(false);
        }
    }

    /** A finding of the folder, with the words that say which jobs it strikes. */
    private record Told(Finding finding, String jobs) {}

    private static final Comparator<Finding> READING_ORDER = Comparator.comparing(
                    (Finding finding) -> !finding.isSerious())
            .thenComparing(finding -> finding.place().map(Place::file).orElse(""))
            .thenComparing(finding -> finding.place().map(Place::line).orElse(0));

    /**
     * Judges the jobs on all processors.
     *
     * @param ofFiles what was found while the jobs were put together
     * @param progress told the fraction of the jobs that is done
     */
    public static FolderAudit of(
            List<AuditJob> jobs, List<Finding> ofFiles, AuditOptions options, DoubleConsumer progress) {
        AtomicInteger done = new AtomicInteger();
        List<Outcome> outcomes = jobs.parallelStream()
                .map(job -> {
                    progress.accept((double) done.getAndIncrement() / jobs.size());
                    return judge(job, options);
                })
                .toList();
        List<Finding> findings = new ArrayList<>();
        List<Finding> suppressed = new ArrayList<>();
        for (Finding finding : new LinkedHashSet<>(ofFiles)) {
            (options.ignoredRules().contains(finding.rule()) ? suppressed : findings).add(finding);
        }
        findings.addAll(withFixesTried(outcomes, options));
        findings.sort(READING_ORDER);
        outcomes.forEach(outcome -> suppressed.addAll(outcome.suppressed()));
        return new FolderAudit(
                outcomes,
                List.copyOf(findings),
                Groups.of(suppressed, Subject::of).size());
    }

    private static Outcome judge(AuditJob job, AuditOptions options) {
        try {
            Audit audit = Audit.untried(job.input(), options);
            return new Outcome(
                    job,
                    audit.release(),
                    audit.isReleaseAssumed(),
                    audit.findings(),
                    audit.judgement().suppressed());
        } catch (BadInputException refusal) {
            List<Finding> unread = List.of(unreadable(refusal.at(Place.of(job.file()))));
            return options.ignoredRules().contains(RuleId.UNREADABLE_FILE.label())
                    ? new Outcome(job, null, true, List.of(), unread)
                    : new Outcome(job, null, true, unread, List.of());
        }
    }

    /** In a folder, what would refuse a single file is a finding, so that the rest is still judged. */
    public static Finding unreadable(BadInputException refusal) {
        return Finding.warning(RuleId.UNREADABLE_FILE, "This is not judged: " + refusal.problem() + ".")
                .at(refusal.place().orElse(null))
                .withAdvice(refusal.remedy());
    }

    private static List<Finding> withFixesTried(List<Outcome> outcomes, AuditOptions options) {
        Map<String, List<FixTrials.Neighbour>> readers = new HashMap<>();
        for (Outcome outcome : outcomes) {
            if (outcome.release() != null) {
                AuditJob job = outcome.job();
                FixTrials.Neighbour reader = new FixTrials.Neighbour(job.input(), new FaultCount(outcome.findings()));
                Stream.concat(Stream.of(job.file()), job.others().stream())
                        .forEach(file -> readers.computeIfAbsent(file, first -> new ArrayList<>())
                                .add(reader));
            }
        }
        return List.copyOf(eachToldOnce(outcomes).entrySet()).parallelStream()
                .flatMap(own -> tried(own.getKey().input(), own.getValue(), options, readers))
                .toList();
    }

    private static Stream<Finding> tried(
            AuditInput input, List<Told> told, AuditOptions options, Map<String, List<FixTrials.Neighbour>> readers) {
        List<Finding> findings = told.stream().map(Told::finding).toList();
        Function<String, List<FixTrials.Neighbour>> others = file -> readers.getOrDefault(file, List.of()).stream()
                .filter(reader -> !reader.input().equals(input))
                .toList();
        Map<Finding, Finding> tried = findings.stream().noneMatch(FixTrials::needsTrial)
                ? Map.of()
                : Audit.untried(input, options).tryFixes(findings, others);
        return told.stream()
                .map(one -> tried.getOrDefault(one.finding(), one.finding()).adding(one.jobs()));
    }

    /** Each finding under the one job that tells it. */
    private static Map<AuditJob, List<Told>> eachToldOnce(List<Outcome> outcomes) {
        Map<Subject, List<Sighting>> sightings = new LinkedHashMap<>();
        for (Outcome outcome : outcomes) {
            Groups.of(outcome.findings(), Subject::of)
                    .forEach((subject, findings) -> sightings
                            .computeIfAbsent(subject, first -> new ArrayList<>())
                            .add(new Sighting(outcome, findings)));
        }
        Map<AuditJob, List<Told>> byJob = new LinkedHashMap<>();
        for (List<Sighting> all : sightings.values()) {
            Sighting best = Collections.min(all, Sighting.BEST_FIRST);
            String jobs = jobsOf(all.stream()
                    .filter(sighting -> sighting.severity() == best.severity())
                    .toList());
            best.findings()
                    .forEach(finding -> byJob.computeIfAbsent(best.outcome().job(), job -> new ArrayList<>())
                            .add(new Told(finding, finding.isSerious() ? jobs : "")));
        }
        return byJob;
    }

    /** A line of a site file may be wrong only with some job's release or settings, and its owner needs to know which. */
    private static String jobsOf(List<Sighting> sightings) {
        List<String> jobs = sightings.stream()
                .map(sighting -> sighting.outcome().job().file())
                .distinct()
                .toList();
        boolean isNamed =
                jobs.size() == 1 && sightings.get(0).findings().get(0).message().contains(jobs.get(0) + ":");
        return isNamed || sightings.stream().anyMatch(Sighting::isInOwnFile)
                ? ""
                : " This holds for " + Listing.first(2, jobs) + ".";
    }

    @Override
    public Optional<String> firstFile() {
        return outcomes.stream().map(outcome -> outcome.job().file()).findFirst();
    }
}
