package org.btlsim.simulator.application;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.tuning.Mix;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * What the ranks of one host sent to those of another in a recorded job, and how the rails would carry it.
 *
 * @param bytes exactly as recorded
 * @param shares each rail's part of the bytes; none if nothing was sent, or the splits are not known
 * @param striped the part of the bytes in messages that more than one rail carries; empty likewise
 * @param groups from short to long; none likewise
 */
public record Application(
        RankLayout layout,
        Connection connection,
        Size bytes,
        Mix mix,
        Map<String, Range> shares,
        Optional<Range> striped,
        List<SizeGroup> groups,
        Optional<Times> times) {
    /** A smaller loss is within the error of the times. */
    private static final double NOTICEABLE = 1.01;

    /** A share this far from the expected one is worth a sentence. */
    static final double SURPRISING = 0.1;

    /** The payload that the messages of one part of the mix put on each rail. */
    public record SizeGroup(Mix.Part messages, Map<String, Range> bytes) {
        /** The likely figure. */
        public double bytesOn(String rail) {
            return bytes.getOrDefault(rail, Range.ZERO).likely();
        }
    }

    /**
     * What the messages take when each waits for the last.
     *
     * @param balanced with the weights in proportion to the links
     * @param ideal with every message spread over all rails, and no handshakes
     */
    public record Times(Time now, Time balanced, Time ideal) {}

    public static Application of(Profile profile, Facts facts) {
        RankLayout layout = new RankLayout(profile, facts.scenario());
        Connection connection = facts.connection();
        List<RankPair> pairs = layout.sentBy(connection.sender().host()).stream()
                .filter(pair -> layout.hostOf(pair.to()).name().equals(connection.to()))
                .toList();
        Size bytes = Size.ofBytes(pairs.stream().mapToLong(RankPair::bytes).sum());
        double total = (double) bytes.bytes();
        Mix mix = new Histogram(pairs).mix();
        if (total == 0 || facts.large().isEmpty()) {
            return new Application(
                    layout, connection, bytes, mix, Map.of(), Optional.empty(), List.of(), Optional.empty());
        }
        Forecast forecast = new Forecast(connection, facts.trial().workload().datatype());
        Map<String, Range> shares = Range.over(forecast.onRails(pairs, Forecast.Sizes.PLAUSIBLE), total);
        List<SizeGroup> groups = mix.parts().stream()
                .map(part -> new SizeGroup(part, forecast.onRails(new Mix(List.of(part)))))
                .toList();
        Range striped = forecast.bytes(pairs, SplitSample.STRIPED, Forecast.Sizes.ANY);
        Optional<Times> times = timesOf(mix, striped.likely(), facts);
        return new Application(layout, connection, bytes, mix, shares, Optional.of(striped.over(total)), groups, times);
    }

    private static Optional<Times> timesOf(Mix mix, double stripedBytes, Facts facts) {
        Trial trial = facts.trial();
        return mix.time(trial)
                .flatMap(now -> mix.idealTime(trial).map(ideal -> {
                    Trial balanced = facts.balanced();
                    double seconds = mix.time(balanced).orElse(now).seconds() - stripedBytes * lossPerByte(balanced);
                    return new Times(now, Time.ofSeconds(Math.max(seconds, ideal.seconds())), ideal);
                }));
    }

    /** The seconds that a striped byte loses to weights that no setting corrects, such as those of an old UCX. */
    private static double lossPerByte(Trial trial) {
        Capacity capacity = trial.timing().capacity().orElse(null);
        if (capacity == null) {
            return 0;
        }
        Side sender = trial.connection().sender();
        double slowest = 0;
        double together = 0;
        for (Rail rail : sender.rails()) {
            double rate = capacity.fairWeight(rail.name()) * capacity.total().toBytesPerSecond();
            if (sender.weight(rail) > 0 && rate > 0) {
                slowest = Math.max(slowest, sender.weight(rail) / rate);
                together += rate;
            }
        }
        return slowest * together < NOTICEABLE ? 0 : slowest - 1 / together;
    }

    public Optional<Range> share(String rail) {
        return Optional.ofNullable(shares.get(rail));
    }

    public List<Finding> findings() {
        Size oneSided = layout.profile().oneSided();
        return oneSided.bytes() == 0
                ? List.of()
                : List.of(Finding.note(
                        RuleId.ONE_SIDED_TRAFFIC,
                        "The job also moved " + oneSided.toRoundedString()
                                + " by one-sided calls such as MPI_Put. The profile has no sizes for them, so they are"
                                + " left out, unless Open MPI turned them into messages."));
    }

    /** One paragraph for the verdict. */
    public String summary() {
        String way = connection.isOnOneHost() ? "between the ranks of " + connection.from() : connection.direction();
        if (bytes.bytes() == 0) {
            return "The application sends no data " + way + ", with its " + layout + "." + busiestHosts();
        }
        String sent = "The application sends " + bytes.toRoundedString() + " " + way + ", in "
                + Numbers.count(mix.messages(), "message") + ".";
        return sent
                + striped.map(part -> " " + onStriping(part) + onSurprise()).orElse("")
                + times.map(known -> " " + onWeights(known)).orElse("");
    }

    private String busiestHosts() {
        return layout.betweenHosts().stream()
                .filter(pair -> pair.bytes() > 0)
                .max(Comparator.comparingLong(RankPair::bytes))
                .map(pair -> " Its busiest pair of ranks sends from "
                        + layout.hostOf(pair.from()).name() + " to "
                        + layout.hostOf(pair.to()).name() + "; choose hosts with --from and --to.")
                .orElse(" Nothing leaves a host; check --ranks.");
    }

    private static String onStriping(Range part) {
        return part.most() == 0
                ? "None of it is striped: each message takes one rail."
                : "Of these bytes, " + part.inPercent() + " are in messages that are striped.";
    }

    /** Names the rail that gets most beyond its weight. */
    private String onSurprise() {
        Rail rail = Collections.max(connection.sender().rails(), Comparator.comparingDouble(this::beyondWeight));
        return beyondWeight(rail) < SURPRISING
                ? ""
                : " " + rail.name() + " has "
                        + Numbers.percent(connection.sender().weight(rail))
                        + " of the weight, but probably carries "
                        + Numbers.percent(share(rail.name()).orElseThrow().likely()) + ".";
    }

    private double beyondWeight(Rail rail) {
        return share(rail.name()).orElseThrow().likely() - connection.sender().weight(rail);
    }

    private static String onWeights(Times times) {
        String now = "One after another, the messages take " + times.now();
        double loss = times.now().seconds() / times.balanced().seconds();
        return loss < NOTICEABLE
                ? now + ", and weights in proportion to the links would not shorten that."
                : now + ", which is " + Numbers.wholePercent(loss - 1) + " longer than the " + times.balanced()
                        + " that weights in proportion to the links would give.";
    }
}
