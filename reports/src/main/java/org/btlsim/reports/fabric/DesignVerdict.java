package org.btlsim.reports.fabric;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.btlsim.reports.document.Labels;
import org.btlsim.simulator.fabric.Design;
import org.btlsim.simulator.fabric.DesignComparison;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.Equipment;
import org.btlsim.simulator.fabric.traffic.LinkLoad;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** Which of two designs is faster, what it takes to build, and what speaks against either. */
record DesignVerdict(DesignComparison comparison, Labels labels) {
    /** The flow model does not tell apart times that are closer than this. */
    private static final double CLEAR_LEAD = 1.05;

    /** Leads that change sides and stay below this are no reason to choose. */
    private static final double SLIGHT_LEAD = 1.15;

    /** How many times as fast the second design is under a load, on the hosts of its scope. */
    private record Gain(double times, String scope, Traffic slower) {
        double lead() {
            return Math.max(times, 1 / times);
        }
    }

    /** The worst thing comes first: no winner is named beside a fault. */
    List<String> paragraphs() {
        Optional<String> fault = fault();
        List<String> paragraphs = new ArrayList<>(fault.map(List::of).orElseGet(this::speed));
        String failure = FabricWording.afterFailure(comparison.first().review().failed());
        paragraphs.set(0, failure + paragraphs.get(0) + (fault.isEmpty() ? untuned() : ""));
        equipment().ifPresent(paragraphs::add);
        String first = summary(comparison.first());
        String second = summary(comparison.second());
        paragraphs.addAll(
                first.equals(second)
                        ? List.of("In both: " + first)
                        : List.of(labels.first() + ": " + first, labels.second() + ": " + second));
        return paragraphs;
    }

    private Optional<String> fault() {
        boolean inFirst = comparison.first().findings().stream().anyMatch(FabricWording::isFault);
        boolean inSecond = comparison.second().findings().stream().anyMatch(FabricWording::isFault);
        String which = inFirst && inSecond
                ? "Both designs have a fault"
                : (inFirst ? labels.first() : labels.second()) + " has a fault";
        return inFirst || inSecond
                ? Optional.of(which + " that must be mended first, so neither is called faster.")
                : Optional.empty();
    }

    /** A design should not lose for a setting that costs nothing. */
    private String untuned() {
        boolean first = hasSettingToTry(comparison.first());
        boolean second = hasSettingToTry(comparison.second());
        return first || second
                ? " But the findings offer settings for "
                        + (first && second ? "both" : first ? labels.first() : labels.second())
                        + " that may change this, so compare again with them."
                : "";
    }

    private static boolean hasSettingToTry(Design design) {
        return design.findings().stream()
                .anyMatch(finding -> finding.isSerious() && finding.cure().orElse(null) instanceof Fix.Settings);
    }

    private List<String> speed() {
        List<Gain> asSent = gains(Traffic::end);
        List<Gain> later = gains(
                traffic -> traffic.longRun() == null || traffic.end() == null ? traffic.end() : traffic.longRun());
        if (asSent.isEmpty()) {
            return List.of("No load gives both designs the same work and a time, so neither can be called faster.");
        }
        if (comparison.hasUsualLoads()) {
            return overAllLoads(asSent);
        }
        String load = "With this traffic, ";
        return lead(asSent).equals(lead(later))
                ? List.of(load + lead(asSent) + "." + cause(asSent))
                : List.of(
                        load + lead(later) + " in the long run.",
                        "For a job's first messages, which take other rails, " + lead(asSent) + ".");
    }

    private List<String> overAllLoads(List<Gain> gains) {
        Map<String, List<Gain>> byScope = Groups.of(gains, Gain::scope);
        boolean firstLeads = gains.stream().anyMatch(gain -> 1 / gain.times() >= CLEAR_LEAD);
        boolean secondLeads = gains.stream().anyMatch(gain -> gain.times() >= CLEAR_LEAD);
        if (!firstLeads && !secondLeads) {
            return List.of("The two designs carry the traffic equally fast, to within 5%.");
        }
        List<String> paragraphs = new ArrayList<>(List.of(
                firstLeads && secondLeads
                        ? "Neither design is faster under every load, so the choice depends on where the jobs run."
                        : (firstLeads ? labels.first() : labels.second()) + " is the faster design."));
        byScope.forEach((scope, own) -> paragraphs.add("On " + scope + ", " + lead(own) + "." + cause(own)));
        return paragraphs;
    }

    /** What holds back the design that is furthest behind, under each load that it clearly loses. */
    private String cause(List<Gain> gains) {
        boolean firstLoses =
                Collections.max(gains, Comparator.comparingDouble(Gain::lead)).times() > 1;
        List<String> causes = gains.stream()
                .filter(gain -> gain.lead() >= SLIGHT_LEAD && (gain.times() > 1) == firstLoses)
                .flatMap(gain -> bottleneck(gain.slower()).stream())
                .map(link -> link.joinsSwitches() ? "the cables between its switches" : "the ports that its hosts use")
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        return causes.isEmpty()
                ? ""
                : " " + (firstLoses ? labels.first() : labels.second()) + " is held back by "
                        + String.join(", and under another load by ", causes) + ".";
    }

    /** A link that is idle for most of the time holds nothing back: latency or a bond's member does. */
    private static Optional<LinkLoad> bottleneck(Traffic traffic) {
        return traffic.busiestLinks().stream()
                .findFirst()
                .filter(link -> link.busy().seconds() >= traffic.times().by(1).seconds() / 2);
    }

    private List<Gain> gains(Function<Traffic, @Nullable Time> time) {
        List<Traffic> first = comparison.first().traffic();
        List<Traffic> second = comparison.second().traffic();
        return IntStream.range(0, first.size())
                .mapToObj(load -> {
                    double times = gain(first.get(load), second.get(load), time);
                    return new Gain(
                            times, first.get(load).flows().origin().scope(), (times > 1 ? first : second).get(load));
                })
                .filter(gain -> !Double.isNaN(gain.times()))
                .toList();
    }

    /** How many times as fast the second is; NaN unless both have a time for the same bytes. */
    static double gain(Traffic first, Traffic second, Function<Traffic, @Nullable Time> time) {
        Time one = time.apply(first);
        Time other = time.apply(second);
        return one == null
                        || other == null
                        || one.seconds() == 0
                        || !first.times().bytes().equals(second.times().bytes())
                ? Double.NaN
                : one.seconds() / other.seconds();
    }

    /** A clause on who leads under these loads, and by how much. */
    private String lead(List<Gain> gains) {
        DoubleSummaryStatistics times = gains.stream().mapToDouble(Gain::times).summaryStatistics();
        String first = lead(labels.first(), 1 / times.getMax(), 1 / times.getMin());
        String second = lead(labels.second(), times.getMin(), times.getMax());
        if (first.isEmpty() != second.isEmpty()) {
            return first + second;
        }
        double widest = Math.max(times.getMax(), 1 / times.getMin());
        return widest < SLIGHT_LEAD
                ? "the two are level, to within " + Numbers.wholePercent(Math.max(widest, CLEAR_LEAD) - 1)
                : "it depends on the load: " + first + ", and " + second;
    }

    /** Empty if that design never leads. */
    private static String lead(String design, double least, double most) {
        if (most < CLEAR_LEAD) {
            return "";
        }
        String from = Numbers.upTo(2, least);
        String to = Numbers.upTo(2, most);
        return design + " is " + (from.equals(to) ? "" : least < CLEAR_LEAD ? "up to " : from + " to ") + to
                + " times as fast";
    }

    private Optional<String> equipment() {
        Equipment first = Equipment.of(comparison.first().review().survey().structure());
        Equipment second = Equipment.of(comparison.second().review().survey().structure());
        return first.switches() + second.switches() == 0
                ? Optional.empty()
                : Optional.of(labels.first() + " takes " + parts(first) + "; " + labels.second() + " takes "
                        + (parts(first).equals(parts(second)) ? "as many" : parts(second)) + ".");
    }

    private static String parts(Equipment equipment) {
        return Numbers.count(equipment.switches(), "switch") + " and "
                + Numbers.count(equipment.hostCableCount() + equipment.switchCableCount(), "cable");
    }

    private static String singlePoints(Survey survey) {
        return survey.singlePoints().found().stream()
                .findFirst()
                .map(worst -> " Losing one " + worst.kind().label() + " cuts off up to "
                        + Numbers.count(worst.pairs(), "pair") + " of hosts.")
                .orElse("");
    }

    private static String summary(Design design) {
        Survey survey = design.review().survey();
        StringJoiner sentences = new StringJoiner(" ");
        ReviewDocument.rival(survey).ifPresent(sentences::add);
        ReviewDocument.worstBeyondReach(design.findings()).ifPresent(worst -> sentences.add(worst.message()));
        sentences.add(ReviewDocument.reach(survey) + singlePoints(survey));
        FabricWording.tcpCaution(design.findings()).ifPresent(sentences::add);
        return sentences.add(ReviewDocument.tally(design.findings())).toString();
    }
}
