package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.btlsim.simulator.application.Histogram;
import org.btlsim.simulator.application.Profile;
import org.btlsim.simulator.application.RankLayout;
import org.btlsim.simulator.application.RankPair;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Mix;
import org.btlsim.simulator.units.Size;

/** A recorded job as flows: between two hosts, the messages of each bucket of sizes are streams of their mean size. */
public final class ProfileJob {
    /** The shortest messages between two hosts are one stream, as long as they hold less than this part of the bytes. */
    private static final double MINOR = 0.01;

    private final Flows.Builder flows;
    private final int from;
    private final int to;

    private ProfileJob(Flows.Builder flows, int from, int to) {
        this.flows = flows;
        this.from = from;
        this.to = to;
    }

    public static Flows flows(Profile profile, Scenario scenario) {
        RankLayout layout = new RankLayout(profile, scenario);
        long hosts = scenario.hostCount();
        Map<Long, List<RankPair>> byHosts = new TreeMap<>();
        for (RankPair pair : layout.betweenHosts()) {
            byHosts.computeIfAbsent(
                            layout.hostNumberOf(pair.from()) * hosts + layout.hostNumberOf(pair.to()),
                            key -> new ArrayList<>())
                    .add(pair);
        }
        if (byHosts.isEmpty()) {
            throw new BadInputException(
                    profile.place(), "no message leaves a host with the job's " + layout, "check --ranks");
        }
        Flows.Builder flows = Flows.among(scenario).inLongRun();
        try {
            byHosts.forEach((key, pairs) ->
                    new ProfileJob(flows, (int) (key / hosts), (int) (key % hosts)).add(new Histogram(pairs)));
        } catch (BadInputException tooMuch) {
            throw new BadInputException(
                    profile.place(),
                    "the job's " + Numbers.count(byHosts.size(), "pair") + " of hosts need more than "
                            + Numbers.grouped(Flows.LIMIT) + " flows, one for each bucket of sizes, or an exabyte",
                    "record a smaller job, or put more ranks on each host with --ranks");
        }
        String detail = layout + ", all of its messages ready at the start";
        return flows.build(new Flows.Origin("the profile " + profile.place(), "", detail, null));
    }

    private void add(Histogram histogram) {
        Mix mix = histogram.mix();
        List<Mix.Part> parts = mix.parts();
        int minor = mix.partsWithin(MINOR);
        if (minor > 0) {
            Mix shortest = new Mix(parts.subList(0, minor));
            add(
                    Size.ofBytes(Math.round(shortest.bytes() / (double) shortest.messages())),
                    shortest.messages(),
                    shortest.parts().stream()
                            .mapToInt(part -> histogram.pairsSending(part.size()))
                            .max()
                            .orElseThrow());
        }
        for (Mix.Part part : parts.subList(minor, parts.size())) {
            add(part.size(), part.count(), histogram.pairsSending(part.size()));
        }
    }

    /** Deals the messages to the pairs of ranks, so some may send one more than the others. */
    private void add(Size size, long messages, int rankPairs) {
        long withOneMore = messages % rankPairs;
        flows.add(from, to, size, messages / rankPairs, rankPairs - withOneMore);
        if (withOneMore > 0) {
            flows.add(from, to, size, messages / rankPairs + 1, withOneMore);
        }
    }
}
