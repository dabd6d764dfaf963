package org.btlsim.simulator.audit.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;

/** Finds a bandwidth whose own comment gives it in a unit other than Mb/s, beside one that has no such comment. */
record CommentNamesOtherUnit(@Override RuleId id) implements JobRule {
    private static final Pattern FIGURE =
            Pattern.compile("(?<![\\w.,])(\\d{1,3}(?:,\\d{3})++|\\d{1,15}+)(?:\\.0++)?[\\s-]?"
                    + "((?i:[kmgt]i?b(?:its?|ytes?|e)?(?:/s(?:ec)?|ps)?|g|gige|[kmg]\\w{3}b(?:it|yte)s?))(?![\\w/])");

    @Override
    public Stream<Finding> check(JobSettings job) {
        List<Entry> weights = job.winners()
                .filter(entry -> ParameterUnit.of(entry.name()) == ParameterUnit.BANDWIDTH && valueOf(entry, job) > 0)
                .toList();
        Map<Entry, String> odd = new LinkedHashMap<>();
        weights.forEach(
                entry -> oddUnit(entry, valueOf(entry, job), job.setup()).ifPresent(unit -> odd.put(entry, unit)));
        Optional<Entry> plain =
                weights.stream().filter(entry -> !odd.containsKey(entry)).findFirst();
        if (plain.isEmpty() || new Transports(job).bypass().isPresent()) {
            return Stream.empty();
        }
        return odd.entrySet().stream().map(found -> report(found.getKey(), found.getValue(), plain.get(), job));
    }

    private static long valueOf(Entry entry, JobSettings job) {
        return job.configuration().number(entry.name()).orElse(0);
    }

    /** Empty too if the comments also give the number in Mb/s. */
    private static Optional<String> oddUnit(Entry entry, long value, Setup setup) {
        List<String> units = setup.commentsAt(entry.place()).stream()
                .flatMap(comment -> FIGURE.matcher(comment).results())
                .filter(figure -> figure.group(1).replace(",", "").equals(Long.toString(value)))
                .map(figure -> figure.group(2))
                .toList();
        return units.stream()
                        .anyMatch(unit -> ParameterUnit.BANDWIDTH.isOwnUnit(unit)
                                || unit.matches("(?i)megabits?|mbits?(/s(ec)?|ps)?"))
                ? Optional.empty()
                : units.stream().findFirst();
    }

    private Finding report(Entry entry, String unit, Entry plain, JobSettings job) {
        long value = valueOf(entry, job);
        long other = valueOf(plain, job);
        long share = Math.round(100.0 * value / (value + other));
        String message = "The comment says " + value + " " + unit + ", but weights count Mb/s. Against the " + other
                + " of " + plain.name() + ", large messages split " + (100 - share) + ":" + share + ".";
        return warning(entry, message)
                .withFix(ParameterUnit.BANDWIDTH
                        .plain(value + " " + unit)
                        .<Fix>map(mbps -> Edits.guess(entry, mbps))
                        .orElse(new Fix.Advice("give it in Mb/s")));
    }
}
