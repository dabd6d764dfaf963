package org.btlsim.reports.fabric;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.reports.audit.Tally;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Table;
import org.btlsim.reports.memory.BudgetSection;
import org.btlsim.simulator.fabric.Review;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Evidence;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/** A review for people: the verdict, the findings, then the evidence. */
final class ReviewDocument {
    private static final int MOST_CLASSES = 30;
    private static final int MOST_RANGES = 3;

    /** All ranks are worth a sentence where they reach this many times what two do. */
    private static final double MUCH_MORE = 1.1;

    private ReviewDocument() {}

    static Document of(Review review) {
        Survey survey = review.survey();
        Fabric fabric = survey.fabric();
        Document.Builder page = Document.titled(fabric.scenario().name())
                .subtitle(
                        FabricWording.software(fabric.scenario(), survey.ucx()),
                        evidence(survey),
                        Numbers.count(fabric.hostCount(), "host") + " in "
                                + Numbers.count(fabric.classes().size(), "class")
                                + (review.failed().isEmpty() ? "" : ", without " + Roster.inBrief(review.failed())));
        rival(survey).ifPresent(page::verdict);
        verdict(review).forEach(page::verdict);
        FabricWording.tcpCaution(review.findings()).ifPresent(page::verdict);
        Review before = review.before();
        if (before != null) {
            page.heading("What changes")
                    .table(FailureChanges.between(before.survey(), survey))
                    .findings(review.newFindings());
        }
        List<Finding> standing = review.findings().stream()
                .filter(finding -> before == null || before.findings().contains(finding))
                .toList();
        List<Finding> serious = standing.stream().filter(Finding::isSerious).toList();
        List<Finding> notes =
                standing.stream().filter(finding -> !finding.isSerious()).toList();
        page.findings(before == null ? "Findings" : "Findings that stay as they were", serious);
        page.heading("Classes of hosts").table(classes(fabric)).chart(() -> TopologyDiagram.of(survey));
        PairsSection.addTo(page, survey);
        CablingSection.addTo(page, survey);
        BudgetSection.addTo(
                page,
                review.budgets().stream()
                        .filter(budget -> budget.queues() != null || budget.registration() != null)
                        .toList());
        page.findings("Notes", notes);
        return page.build();
    }

    /** The worst thing comes first. After a failure, a warning that it did not bring about is no news. */
    private static List<String> verdict(Review review) {
        Survey survey = review.survey();
        String failure = FabricWording.afterFailure(review.failed());
        String figures = reach(survey) + speed(survey) + " " + tally(review.findings());
        List<Finding> news = Stream.concat(
                        review.newFindings().stream(),
                        review.findings().stream().filter(FabricWording::isFault))
                .toList();
        return worstBeyondReach(news)
                .map(worst -> List.of(
                        failure + worst.message(),
                        worst.id() == RuleId.JOB_CANNOT_START ? tally(review.findings()) : figures))
                .orElse(List.of(failure + figures));
    }

    /** The gravest finding, unless {@link #reach} tells of it. */
    static Optional<Finding> worstBeyondReach(List<Finding> findings) {
        return FabricWording.gravest(findings)
                .filter(worst -> worst.id() != RuleId.UNREACHABLE_HOSTS && worst.id() != RuleId.RAIL_WITHOUT_PATH);
    }

    static String evidence(Survey survey) {
        Evidence weakest = Evidence.weakest(survey.pairs().stream()
                .filter(pair -> !pair.railPairs().isEmpty())
                .map(ClassPair::evidence));
        return "splits " + weakest.label();
    }

    static Optional<String> rival(Survey survey) {
        return survey.pairs().stream()
                .map(ClassPair::pml)
                .filter(pml -> pml.obstacle() == null)
                .max(Comparator.comparing(PmlChoice::outcome))
                .flatMap(pml -> switch (pml.outcome()) {
                    case RIVAL ->
                        Optional.of("This job runs on " + pml.rival()
                                + ", so BTL weights do not apply: only the cabling is reviewed.");
                    case PROBABLY_RIVAL ->
                        Optional.of(pml.rival()
                                + " would probably carry this job. Rails, weights and throughput below hold only with --mca pml "
                                + pml.simulated() + ".");
                    case CERTAIN, PROBABLE -> Optional.empty();
                });
    }

    static String reach(Survey survey) {
        long pairs = survey.hostPairs();
        if (pairs == 0) {
            return "There is no pair of hosts.";
        }
        String all = Numbers.count(pairs, "pair") + " of hosts";
        String deadRail = " a rail that Open MPI uses but that has no path.";
        long cutOff = survey.reachability().unreachablePairs();
        long stalled = survey.reachability().stalledPairs();
        if (cutOff > 0) {
            return "There is no path for " + Numbers.grouped(cutOff) + " of " + all
                    + (stalled == 0 ? "." : ", and for " + Numbers.grouped(stalled) + " more there is" + deadRail);
        }
        if (stalled > 0) {
            return "For " + Numbers.grouped(stalled) + " of " + all + " there is" + deadRail;
        }
        return pairs == 1 ? "The two hosts have a path." : "All " + all + " have a path.";
    }

    private static String speed(Survey survey) {
        String twoRanks = range(survey, ClassPair::throughput);
        if (twoRanks.isEmpty()) {
            return "";
        }
        boolean moreTogether = survey.pairs().stream().anyMatch(pair -> {
            Bandwidth two = pair.throughput();
            Bandwidth all = pair.allRanksThroughput();
            return two != null && all != null && all.over(two) > MUCH_MORE;
        });
        return " Where no switch limits them, large messages reach " + twoRanks + " between two ranks"
                + (moreTogether
                        ? ", and " + range(survey, ClassPair::allRanksThroughput) + " from all ranks of a host."
                        : ".");
    }

    /** Empty if no pair has such a rate. */
    private static String range(Survey survey, Function<ClassPair, @Nullable Bandwidth> rate) {
        List<Bandwidth> rates = survey.pairs().stream()
                .map(rate)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        return rates.isEmpty()
                ? ""
                : Stream.of(rates.get(0), rates.get(rates.size() - 1))
                        .map(FabricWording::rate)
                        .distinct()
                        .collect(Collectors.joining(" to "));
    }

    static String tally(List<Finding> findings) {
        String serious = new Tally(findings).serious();
        return "The review has " + (serious.isEmpty() ? "no warning" : serious) + ".";
    }

    private static Table classes(Fabric fabric) {
        Table.Builder table = Table.builder()
                .caption(FabricWording.firstOf(MOST_CLASSES, fabric.classes().size(), "largest classes"))
                .left("Class")
                .right("Hosts")
                .left("Names", "Rails and own settings");
        for (HostClass hosts : fabric.largestClasses(MOST_CLASSES)) {
            Stream<String> rails = hosts.rails().stream().map(rail -> describe(rail, hosts));
            Stream<String> settings =
                    hosts.first().group().settings().stream().map(setting -> setting.name() + "=" + setting.text());
            String makeUp = Stream.concat(rails, settings).collect(Collectors.joining(", "));
            table.row(
                    hosts.label(),
                    Numbers.grouped(hosts.size()),
                    Roster.inRanges(hosts.names(), MOST_RANGES),
                    hosts.rails().isEmpty() ? "no working rail" : makeUp);
        }
        return table.build();
    }

    private static String describe(Rail rail, HostClass hosts) {
        return rail.name() + " (" + FabricWording.kind(rail) + ", " + (rail.members() > 1 ? rail.members() + " × " : "")
                + FabricWording.link(rail.link())
                + networks(HostClass.indexOf(rail, hosts.rails()), hosts)
                + (rail.subnet() == null ? "" : ", subnet " + rail.subnet())
                + (rail.isReserved() ? ", " + rail.role().label() : "") + ")";
    }

    private static String networks(int rail, HostClass hosts) {
        List<Address> networks = hosts.racks().stream()
                .map(rack -> rack.rails().get(rail).address())
                .filter(Objects::nonNull)
                .map(Address::network)
                .distinct()
                .toList();
        return networks.isEmpty()
                ? ""
                : ", " + (networks.size() == 1 ? networks.get(0) : Numbers.count(networks.size(), "subnet"));
    }
}
