package org.btlsim.simulator.audit;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.audit.rules.StrayText;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Pml;

/**
 * Tries each fix before it is offered. First the settings are changed and audited again, in every job that reads them.
 * If that brings no new fault, so is the text, which gives the spans that {@code --fix} replaces.
 */
final class FixTrials {
    /** Each trial audits the job anew. Past this many, fixes share trials, so that time stays linear. */
    private static final int MOST_TRIALS = 32;

    /** A corrected name can uncover stray quotes, and the value inside them a list that lacks something. */
    private static final int MOST_STEPS = 4;

    private static final Set<RuleId> LOSSES_UNDER_UCX = Set.of(
            RuleId.RAIL_CAP,
            RuleId.FAR_SOCKET,
            RuleId.RAIL_TOO_SLOW,
            RuleId.DEVICE_NOT_LISTED,
            RuleId.LANE_LIMIT,
            RuleId.GET_DECLINED,
            RuleId.TCP_BANDWIDTH_CAPPED);

    /** Another job that reads one of this job's files, with its faults as they are. */
    record Neighbour(AuditInput input, FaultCount faults) {}

    private final AuditInput input;
    private final AuditOptions options;
    private final Judgement judgement;
    private final FaultCount faults;
    private final Function<String, List<Neighbour>> neighbours;
    private final Map<Place, List<Entry>> entries;
    private final SpanFinder spans;

    /** The neighbours are asked for by file. */
    FixTrials(Audit audit, Function<String, List<Neighbour>> neighbours) {
        this.input = audit.input();
        this.options = audit.options();
        this.judgement = audit.judgement();
        this.faults = audit.faults();
        this.neighbours = neighbours;
        this.entries = entriesByPlace(judgement.setup());
        this.spans = new SpanFinder(judgement.setup());
    }

    /** The winners add a host's own settings and the items of a list, which are in no file's source. */
    private static Map<Place, List<Entry>> entriesByPlace(Setup setup) {
        return Stream.concat(
                        Stream.of(Namespace.values()).flatMap(setup::written),
                        setup.jobs().stream().flatMap(job -> Stream.concat(job.winners(), job.winners(Namespace.UCX))))
                .collect(Collectors.groupingBy(Entry::place));
    }

    static boolean needsTrial(Finding finding) {
        return finding.cure().filter(fix -> !(fix instanceof Fix.Advice)).isPresent();
    }

    /** What becomes of each finding that needs a trial. */
    Map<Finding, Finding> run(List<Finding> findings) {
        List<Cure> cures = findings.stream()
                .filter(FixTrials::needsTrial)
                .map(finding -> new Cure(finding, faultyEntry(finding).orElse(null), judgement))
                .toList();
        Map<Finding, Finding> tried = new LinkedHashMap<>();
        int size = (cures.size() + MOST_TRIALS - 1) / MOST_TRIALS;
        for (int start = 0; start < cures.size(); start += size) {
            List<Cure> group = cures.subList(start, Math.min(start + size, cures.size()));
            Optional<Finding> harm = harmOf(group);
            Map<Cure, List<Replacement>> edits = harm.isEmpty() ? editsOf(group) : Map.of();
            for (Cure cure : group) {
                Finding offered = cure.offered(edits.getOrDefault(cure, List.of()));
                tried.put(
                        cure.finding(),
                        harm.map(fault -> qualified(offered, fault, group.size() > 1))
                                .orElse(offered));
            }
        }
        return tried;
    }

    private Optional<Entry> faultyEntry(Finding finding) {
        return entries.getOrDefault(finding.place().orElse(Place.of("--mca")), List.of()).stream()
                .filter(entry -> finding.parameter().equals(Optional.of(entry.name())))
                .reduce((earlier, later) -> later);
    }

    /** A job that gets back to UCX is better off, even if UCX then leaves some bandwidth unused. */
    private boolean isUncovered(Finding harm) {
        boolean isUnevenUnderUcx = harm.id() == RuleId.WEIGHT_MISMATCH
                && harm.parameter().isEmpty()
                && judgement.setup().written(Namespace.UCX).findAny().isPresent();
        return (LOSSES_UNDER_UCX.contains(harm.id()) || isUnevenUnderUcx)
                && harm.severity() == Severity.WARNING
                && judgement.simulation().stream()
                        .anyMatch(job -> job.connection().pml().engine() != Pml.UCX);
    }

    /** Says what harm a fix does, and withholds it unless that was only uncovered. */
    private Finding qualified(Finding finding, Finding harm, boolean wasShared) {
        if (isUncovered(harm)) {
            return finding.adding(" With this mended, UCX carries the job and audit reports " + harm.rule()
                    + ", so --fix leaves the change to you.");
        }
        String fault = harm.rule() + harm.place().map(place -> " at " + place).orElse("");
        String why = wasShared
                ? " Its fix was tried together with others, as there are so many, and that brought " + fault + "."
                : " No fix is offered, as the obvious one brings " + fault + ".";
        return finding.adding(why).withFix(null);
    }

    /** The first fault that the cures bring, and cannot take in. */
    private Optional<Finding> harmOf(List<Cure> group) {
        EditSet changes = new EditSet();
        group.forEach(cure -> changes.add(cure.textChanges()));
        AuditInput changed = changes.replacements().isEmpty() ? input : input.edited(changes.replacements());
        for (int step = 1; ; step++) {
            List<Rewrite> rewrites =
                    group.stream().flatMap(cure -> cure.rewrites().stream()).toList();
            List<Finding> brought = faultsWith(rewrites, changed).newSince(faults);
            if (brought.isEmpty()) {
                return harmToNeighbours(rewrites);
            } else if (step == MOST_STEPS || !absorb(brought, group)) {
                return brought.stream().min(Comparator.comparing(this::isUncovered));
            }
        }
    }

    /** Each cure takes in one fault at a time, since the next depends on it. */
    private static boolean absorb(List<Finding> brought, List<Cure> group) {
        Map<Optional<Place>, List<Finding>> byPlace = brought.stream().collect(Collectors.groupingBy(Finding::place));
        boolean hasGrown = false;
        for (Cure cure : group) {
            hasGrown |= byPlace.getOrDefault(cure.finding().place(), List.of()).stream()
                    .anyMatch(cure::absorb);
        }
        return hasGrown;
    }

    private Optional<Finding> harmToNeighbours(List<Rewrite> rewrites) {
        Stream<String> files =
                rewrites.stream().map(rewrite -> rewrite.after().place().file());
        return files.distinct().flatMap(file -> neighbours.apply(file).stream()).distinct().toList().parallelStream()
                .flatMap(other -> faultsWith(rewrites, other.input()).newSince(other.faults()).stream())
                .findFirst();
    }

    private FaultCount faultsWith(List<Rewrite> rewrites, AuditInput files) {
        return RewrittenInput.audit(files, options, rewrites).faults();
    }

    private Map<Cure, List<Replacement>> editsOf(List<Cure> group) {
        Map<Cure, List<Replacement>> plain = provenEdits(group, false);
        return plain.isEmpty() ? provenEdits(group, true) : plain;
    }

    /** Those after which the files say what the cures mean them to. */
    private Map<Cure, List<Replacement>> provenEdits(List<Cure> group, boolean quoted) {
        Map<Cure, List<Replacement>> edits = new HashMap<>();
        EditSet together = new EditSet();
        for (Cure cure : group) {
            List<Replacement> own = cure.replacements(spans, quoted);
            if (together.add(own)) {
                edits.put(cure, own);
            }
        }
        if (edits.isEmpty()) {
            return edits;
        }
        try {
            Audit after = Audit.untried(input.edited(together.replacements()), options);
            FaultCount left = after.faults();
            Map<Place, List<Entry>> read = entriesByPlace(after.judgement().setup());
            boolean works =
                    left.newSince(faults).isEmpty() && edits.keySet().stream().allMatch(cure -> isRead(cure, read));
            edits.keySet().removeIf(cure -> !works || !left.hasCured(cure.finding(), faults));
            return edits;
        } catch (BadInputException spoilt) {
            return Map.of();
        }
    }

    private static boolean isRead(Cure cure, Map<Place, List<Entry>> read) {
        return cure.rewrites().stream()
                .map(Rewrite::after)
                .allMatch(meant -> read.getOrDefault(meant.place(), List.of()).stream()
                        .anyMatch(entry -> entry.name().equals(meant.name())
                                && StrayText.withoutComment(entry.text())
                                        .equals(StrayText.withoutComment(meant.text()))));
    }
}
