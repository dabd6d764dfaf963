package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.NameTable;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Rail;

/** Picks a release when none is given: the newest up to 5.0 that has every BTL named. */
record AssumedRelease(AuditInput input, AuditOptions options) {
    /** Files that fit the newest release are as likely to be meant for this one. */
    private static final String AS_LIKELY = "4.1";

    /** Files that ask for a component of this release, such as the MTL mxm, are likely meant for it. */
    private static final String OLD = "3.1";

    /** Where an old BTL has led to an older guess, only a name that the newest release has casts doubt on it. */
    private static final Set<RuleId> ABOUT_NAMES = Set.of(
            RuleId.UNKNOWN_PARAMETER, RuleId.UNKNOWN_COMPONENT, RuleId.UNKNOWN_OPTION, RuleId.LAUNCHER_SETTING_LOST);

    Release pick() {
        Release fitting = newestFitting();
        Release target = options.upgrade();
        return target == null ? fitting : before(target, fitting);
    }

    /** Turns into a note each fault that rests on the guess alone. */
    Judgement doubted(Judgement guessed) {
        Release newest = Release.newestWith(List.of()).orElseThrow();
        boolean isNewest = guessed.setup().release().equals(newest);
        Release other = isNewest ? Release.parse(AS_LIKELY) : newest;
        Judgement likely = doubted(guessed, other, finding -> isNewest || ABOUT_NAMES.contains(finding.id()));
        return doubted(likely, Release.parse(OLD), finding -> asksForOldComponents(finding, guessed.setup()));
    }

    private static boolean asksForOldComponents(Finding finding, Setup setup) {
        return finding.id() == RuleId.UNKNOWN_COMPONENT
                && setup.jobs().stream()
                        .flatMap(job -> job.winner(finding.parameter().orElse("")).stream())
                        .filter(entry -> finding.place().equals(Optional.of(entry.place())))
                        .anyMatch(entry -> NameTable.OMPI
                                .components(entry.name(), Release.parse(OLD))
                                .containsAll(ComponentList.parse(entry.text()).names()));
    }

    private Judgement doubted(Judgement guessed, Release other, Predicate<Finding> concerned) {
        Predicate<Finding> isInDoubt = concerned.and(Finding::isSerious);
        if (guessed.findings().stream().noneMatch(isInDoubt)) {
            return guessed;
        }
        Set<Fault> shared = Judgement.of(input.readAs(other), other, input, options).findings().stream()
                .filter(Finding::isSerious)
                .map(Fault::of)
                .collect(Collectors.toSet());
        return guessed.withEach(finding -> !isInDoubt.test(finding) || shared.contains(Fault.of(finding))
                ? finding
                : finding.asNote()
                        .adding(" That release is only assumed, and in " + other.series() + " this is no fault.")
                        .withAdvice("name the release with --openmpi"));
    }

    /** Two releases may fault one setting under different rules. */
    private record Fault(Optional<Place> place, String subject) {
        static Fault of(Finding finding) {
            return new Fault(finding.place(), finding.parameter().orElse(finding.rule()));
        }
    }

    /** An upgrade starts from an older series, or there would be nothing to compare. */
    private static Release before(Release target, Release fitting) {
        List<Release> older = Release.all().stream()
                .takeWhile(release -> !release.name().equals(target.tablesName()))
                .toList();
        return older.isEmpty() || older.contains(fitting) ? fitting : older.get(older.size() - 1);
    }

    private Release newestFitting() {
        Release newest = Release.newestWith(List.of()).orElseThrow();
        List<Source> sources = new ArrayList<>(input.readAs(newest));
        sources.add(Source.ofFlags(options.settings()));
        Set<String> ofRails = new HashSet<>();
        input.hardware(null)
                .ifPresent(
                        hardware -> hardware.scenario().rails().map(Rail::btl).forEach(ofRails::add));
        List<Entry> winners = new Setup(newest, sources)
                .jobs().stream().flatMap(JobSettings::winners).toList();
        Set<String> asked = with(
                ofRails,
                winners.stream()
                        .filter(entry -> entry.name().equals("btl"))
                        .map(entry -> ComponentList.parse(entry.text()))
                        .filter(ComponentList::includes)
                        .flatMap(list -> list.names().stream()));
        Set<String> tuned =
                with(asked, winners.stream().flatMap(entry -> McaNames.component("btl", entry.name()).stream()));
        return Stream.of(tuned, asked, ofRails)
                .flatMap(btls -> Release.newestWith(btls).stream())
                .findFirst()
                .orElse(newest);
    }

    /** A misspelt name says nothing about the release. */
    private static Set<String> with(Set<String> known, Stream<String> more) {
        Stream<String> real =
                more.distinct().filter(btl -> Release.newestWith(List.of(btl)).isPresent());
        return Stream.concat(known.stream(), real).collect(Collectors.toSet());
    }
}
