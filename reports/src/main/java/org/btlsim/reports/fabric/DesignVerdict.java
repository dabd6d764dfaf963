package org.btlsim.reports.fabric;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.btlsim.reports.document.Labels;
import org.btlsim.simulator.fabric.Design;
import org.btlsim.simulator.fabric.DesignComparison;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.Equipment;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** Which of two designs is faster, what it takes to build, and what speaks against either. */
final class DesignVerdict {
    /** The flow model does not tell apart times that are closer than this. */
    private static final double CLEAR_LEAD = 1.05;

    /** How many times as fast one design is under a load. */
    private record Gain(double times, String load) {
        Gain inverse() {
            return new Gain(1 / times, load);
        }

        boolean isClear() {
            return times >= CLEAR_LEAD;
        }

        String describe() {
            return Numbers.upTo(2, times) + " times as fast (" + load + ")";
        }
    }

    private final DesignComparison comparison;
    private final Labels labels;

    DesignVerdict(DesignComparison comparison, Labels labels) {
        this.comparison = comparison;
        this.labels = labels;
    }

    /** The worst thing comes first: no winner is named beside an error. */
    List<String> paragraphs() {
        List<String> paragraphs = new ArrayList<>();
        String failure = FabricWording.afterFailure(comparison.first().review().failed());
        paragraphs.add(failure + fault().orElseGet(this::speed));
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
        boolean inFirst = hasError(comparison.first());
        boolean inSecond = hasError(comparison.second());
        String which = inFirst && inSecond
                ? "Both designs have errors"
                : (inFirst ? labels.first() : labels.second()) + " has an error";
        return inFirst || inSecond
                ? Optional.of(which + ", so a job may not run, whatever the times below.")
                : Optional.empty();
    }

    private static boolean hasError(Design design) {
        return design.findings().stream().anyMatch(finding -> finding.severity() == Severity.ERROR);
    }

    private String speed() {
        String asSent = speed(Traffic::end);
        String later = speed(
                traffic -> traffic.longRun() == null || traffic.end() == null ? traffic.end() : traffic.longRun());
        return asSent.equals(later)
                ? asSent
                : "In the long run: " + later + " For a job's first messages, which take other rails: " + asSent;
    }

    private String speed(Function<Traffic, @Nullable Time> time) {
        List<Traffic> first = comparison.first().traffic();
        List<Traffic> second = comparison.second().traffic();
        List<Gain> gains = IntStream.range(0, first.size())
                .mapToObj(load -> new Gain(
                        gain(first.get(load), second.get(load), time),
                        first.get(load).flows().title()))
                .filter(gain -> !Double.isNaN(gain.times()))
                .sorted(Comparator.comparingDouble(Gain::times))
                .toList();
        if (gains.isEmpty()) {
            return "No load gives both designs the same work and a time, so neither can be called faster.";
        }
        Gain least = gains.get(0);
        Gain most = gains.get(gains.size() - 1);
        if (most.isClear() && least.inverse().isClear()) {
            return "Neither design is faster under every load. " + labels.first() + " is up to "
                    + least.inverse().describe() + ", and " + labels.second() + " up to " + most.describe() + ".";
        }
        if (most.isClear()) {
            return lead(labels.second(), least, most);
        }
        return least.inverse().isClear()
                ? lead(labels.first(), most.inverse(), least.inverse())
                : "The two designs carry the traffic equally fast, to within 5%.";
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

    private static String lead(String faster, Gain least, Gain most) {
        if (least.equals(most)) {
            return faster + " is " + most.describe() + ".";
        }
        return faster + " is up to " + most.describe()
                + (least.isClear()
                        ? ", and at least " + Numbers.upTo(2, least.times()) + " times under every load."
                        : ", and level under some loads.");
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
                        + Numbers.count(worst.pairs(), "pair") + ".")
                .orElse("");
    }

    private static String summary(Design design) {
        Survey survey = design.review().survey();
        return ReviewDocument.rival(survey).map(rival -> rival + " ").orElse("") + ReviewDocument.reach(survey)
                + singlePoints(survey)
                + FabricWording.tcpCaution(design.findings())
                        .map(caution -> " " + caution)
                        .orElse("") + " " + ReviewDocument.tally(design.findings());
    }
}
