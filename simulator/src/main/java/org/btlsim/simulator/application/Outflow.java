package org.btlsim.simulator.application;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.tuning.Mix;

/**
 * What a host's counters should show: all that it sends, to whichever host.
 *
 * @param shares each rail's part of the bytes
 * @param bounds the same with the least favourable sizes, which counters must fall outside of to disagree
 * @param firstFragments the part of the bytes that goes with the headers of long messages
 * @param overhead a bound on the bytes of MPI's headers and of acknowledgements, which no profile holds
 */
record Outflow(
        double bytes, Map<String, Range> shares, Map<String, Range> bounds, double firstFragments, double overhead) {
    /** A header or a control message in a packet of its own. */
    private static final double BYTES_PER_MESSAGE = 128;

    /** TCP acknowledges two packets of 1,448 bytes with one of 66. */
    private static final double ACKNOWLEDGEMENTS = 66.0 / (2 * 1448);

    /** Of a profile. Empty if nothing leaves the host, or the splits to some host are not known. */
    static Optional<Outflow> of(RankLayout layout, Host sender, Function<Host, Connection> connect, Datatype datatype) {
        Map<String, List<RankPair>> byReceivingGroup = new LinkedHashMap<>();
        List<RankPair> incoming = new ArrayList<>();
        for (RankPair pair : layout.betweenHosts()) {
            Host receiver = layout.hostOf(pair.to());
            if (layout.hostOf(pair.from()).name().equals(sender.name())) {
                String group = receiver.group().names().get(0);
                byReceivingGroup
                        .computeIfAbsent(group, key -> new ArrayList<>())
                        .add(pair);
            } else if (receiver.name().equals(sender.name())) {
                incoming.add(pair);
            }
        }
        Mix received = new Histogram(incoming).mix();
        double overhead = ACKNOWLEDGEMENTS * received.bytes() + BYTES_PER_MESSAGE * (double) received.messages();
        double bytes = 0;
        double firstFragments = 0;
        Map<String, Range> onRails = new HashMap<>();
        Map<String, Range> atWorst = new HashMap<>();
        for (List<RankPair> pairs : byReceivingGroup.values()) {
            Connection connection = connect.apply(layout.hostOf(pairs.get(0).to()));
            if (!splits(connection)) {
                return Optional.empty();
            }
            Forecast forecast = new Forecast(connection, datatype);
            forecast.onRails(pairs, Forecast.Sizes.PLAUSIBLE)
                    .forEach((rail, range) -> onRails.merge(rail, range, Range::plus));
            forecast.onRails(pairs, Forecast.Sizes.ANY)
                    .forEach((rail, range) -> atWorst.merge(rail, range, Range::plus));
            Mix sent = new Histogram(pairs).mix();
            bytes += pairs.stream().mapToDouble(RankPair::bytes).sum();
            firstFragments += forecast.likelyBytes(sent, SplitSample.FIRST_FRAGMENT);
            overhead += BYTES_PER_MESSAGE * (double) sent.messages();
        }
        return inShares(bytes, onRails, atWorst, firstFragments, overhead);
    }

    /** Of messages whose sizes are known, sent any number of times. */
    static Optional<Outflow> of(Mix mix, Connection connection, Datatype datatype) {
        if (!splits(connection) || connection.isOnOneHost()) {
            return Optional.empty();
        }
        Forecast forecast = new Forecast(connection, datatype);
        Map<String, Range> onRails = forecast.onRails(mix);
        return inShares(
                mix.bytes(),
                onRails,
                onRails,
                forecast.likelyBytes(mix, SplitSample.FIRST_FRAGMENT),
                BYTES_PER_MESSAGE * (double) mix.messages());
    }

    private static boolean splits(Connection connection) {
        return connection.carriesMessages() && connection.knowsWeights();
    }

    private static Optional<Outflow> inShares(
            double bytes,
            Map<String, Range> onRails,
            Map<String, Range> atWorst,
            double firstFragments,
            double overhead) {
        return bytes == 0
                ? Optional.empty()
                : Optional.of(new Outflow(
                        bytes,
                        Range.over(onRails, bytes),
                        Range.over(atWorst, bytes),
                        firstFragments / bytes,
                        overhead));
    }

    Range share(String rail) {
        return shares.getOrDefault(rail, Range.ZERO);
    }

    /** How far outside its range a counted share may lie. The fixed part is for packet headers and start-up. */
    double slack() {
        return 0.015 + overhead / (bytes + overhead);
    }

    /** How far the worst of these counted shares lies outside its bounds. */
    double distanceTo(Map<String, Double> counted) {
        return counted.entrySet().stream()
                .mapToDouble(
                        entry -> bounds.getOrDefault(entry.getKey(), Range.ZERO).distanceTo(entry.getValue()))
                .max()
                .orElse(0);
    }

    boolean allows(Map<String, Double> counted) {
        return distanceTo(counted) <= slack();
    }
}
