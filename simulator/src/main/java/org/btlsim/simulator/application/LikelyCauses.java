package org.btlsim.simulator.application;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.units.Size;

/**
 * Why counters may differ from the prediction. A cause is named only where the figures point to it.
 *
 * @param total the bytes counted on all rails
 */
record LikelyCauses(Facts facts, Expectations expectations, Outflow outflow, CountedBytes counted, double total) {
    /** Packet headers add less than this to the payload, even with an MTU of 576. */
    private static final double MOST_FRAMING = 1.15;

    /** What launching a job may send. */
    private static final double START_UP_BYTES = 1 << 20;

    /** Below this part of the bytes, a rail counts as idle. */
    private static final double TRACE = 0.01;

    /** Eager by default, under any engine. */
    private static final Size SHORT = Size.ofKiB(8);

    /** Whole sentences, at least one. */
    List<String> of(Map<String, Double> shares) {
        List<String> causes = new ArrayList<>();
        ofTotal().ifPresent(causes::add);
        otherInterfaces().ifPresent(causes::add);
        if (!shares.isEmpty()) {
            causes.addAll(ofRails(shares));
            causes.addAll(ofAssumptions(shares));
            if (causes.isEmpty()) {
                oneWeight(shares).ifPresent(causes::add);
            }
        }
        if (expectations.layout() == null) {
            causes.add(0, ofSizes(shares));
        }
        if (causes.isEmpty()) {
            causes.add("The job probably ran with other weights or limits than the scenario has: compare its settings,"
                    + " its release and the speeds that the drivers report.");
        }
        return causes;
    }

    private String ofSizes(Map<String, Double> shares) {
        List<Size> sizes = expectations.sizes();
        boolean fitsShort = !shares.isEmpty()
                && new Expectations(expectations.trial(), null, List.of(SHORT), expectations.connect())
                        .asGiven()
                        .filter(other -> other.allows(shares))
                        .isPresent();
        return "Without --profile, the prediction is only for "
                + (sizes.size() == 1 ? "messages of " + sizes.get(0) : "the sizes given")
                + (fitsShort
                        ? ", and the counters could come from messages too short to be striped."
                        : ", and other sizes split otherwise.");
    }

    /** Empty if the counted bytes fit the profile's, or there is no profile. */
    Optional<String> ofTotal() {
        RankLayout layout = expectations.layout();
        if (layout == null) {
            return Optional.empty();
        }
        String figures = "The rails sent " + rounded(total) + ", and the profile has " + rounded(outflow.bytes())
                + " leaving the host. ";
        if (total < (1 - TRACE) * outflow.bytes()) {
            return Optional.of(figures + "The readings may be of another host or of part of the run, the ranks may have"
                    + " been placed otherwise, or a counter may have wrapped unnoticed.");
        }
        if (total > MOST_FRAMING * outflow.bytes() + outflow.overhead() + START_UP_BYTES) {
            return Optional.of(figures + "The rest may be "
                    + (layout.profile().oneSided().bytes() > 0 ? "the job's one-sided traffic, " : "")
                    + "storage or another job, or the ranks may have been placed otherwise.");
        }
        return Optional.empty();
    }

    private Optional<String> otherInterfaces() {
        List<String> known =
                connection().sender().rails().stream().map(Rail::name).toList();
        List<String> busy = new ArrayList<>();
        counted.bytes()
                .forEach((name, bytes) -> bytes.filter(sent -> !name.equals("lo") && !known.contains(name))
                        .filter(sent -> (double) sent.bytes() > 10 * TRACE * Math.max(total, outflow.bytes()))
                        .ifPresent(sent -> busy.add(name + " (" + sent.toRoundedString() + ")")));
        return busy.isEmpty()
                ? Optional.empty()
                : Optional.of("Much also left by " + Listing.first(4, busy)
                        + ", which the scenario lacks and Open MPI may have used.");
    }

    private List<String> ofRails(Map<String, Double> shares) {
        List<String> unexpected = new ArrayList<>();
        List<String> silent = new ArrayList<>();
        shares.forEach((rail, share) -> {
            Range range = outflow.share(rail);
            if (range.most() == 0 && share > outflow.slack()) {
                unexpected.add(rail);
            } else if (share < TRACE && range.distanceTo(share) > outflow.slack()) {
                silent.add(rail);
            }
        });
        List<String> causes = new ArrayList<>();
        if (!unexpected.isEmpty()) {
            causes.add(Listing.and(unexpected) + " should be idle: either other traffic went there, or the job ran"
                    + " with other lists of devices, latencies or limits on rails than the scenario has.");
        }
        if (!silent.isEmpty()) {
            causes.add(Listing.and(silent) + " sent almost nothing: a link may have been down, or a setting that the"
                    + " scenario lacks may have kept the job off it.");
        }
        return causes;
    }

    /** Names the rail that fell shortest, if the counters fit once its weight alone is lowered. */
    private Optional<String> oneWeight(Map<String, Double> shares) {
        String rail = Collections.min(
                shares.keySet(),
                Comparator.comparingDouble(name -> (shares.getOrDefault(name, 0.0) + TRACE)
                        / (outflow.share(name).likely() + TRACE)));
        double seen = shares.getOrDefault(rail, 0.0);
        double likely = outflow.share(rail).likely();
        boolean othersFit = shares.entrySet().stream()
                .filter(other -> !other.getKey().equals(rail))
                .allMatch(
                        other -> outflow.share(other.getKey()).distanceTo(other.getValue() * (1 - likely) / (1 - seen))
                                <= outflow.slack());
        double factor = likely / (1 - likely) / (seen / (1 - seen));
        if (!othersFit || !Double.isFinite(factor) || factor < 1.5) {
            return Optional.empty();
        }
        return Optional.of("The counters fit a job that gave " + rail + " about 1/" + Math.round(factor)
                + " of its bandwidth beside the other rails: "
                + (Math.abs(factor - Byte.SIZE) < 1.5 ? "it may have been declared in MB/s, or " : "")
                + "its driver or a setting may give another speed than the scenario has.");
    }

    /** Predicts again with one assumption changed, and names it if the counters then agree. */
    private List<String> ofAssumptions(Map<String, Double> shares) {
        List<String> causes = new ArrayList<>();
        Datatype datatype = facts.trial().workload().datatype();
        if (connection().pml().isInDoubt()) {
            causes.add(connection().pml().rival() + " probably carried the job, and the prediction is for "
                    + connection().pml().simulated() + ".");
        }
        if (facts.large().isPresent() && fits(facts.balanced().settings(), datatype, shares)) {
            causes.add("The counters fit weights in proportion to the links, so the scenario's bandwidth settings"
                    + " probably did not reach the job.");
        }
        if (datatype == Datatype.CONTIGUOUS && fits(Map.of(), Datatype.STRIDED, shares)) {
            causes.add("The counters fit --datatype strided, so the application may send data that is not contiguous.");
        }
        if (outflow.distanceTo(shares) <= outflow.slack() + outflow.firstFragments()) {
            causes.add("The first fragments of long messages may have taken other rails, as they do after synchronous"
                    + " or persistent sends.");
        }
        return causes;
    }

    private boolean fits(Map<String, String> settings, Datatype datatype, Map<String, Double> shares) {
        return expectations
                .with(settings, datatype)
                .filter(other -> other.allows(shares))
                .isPresent();
    }

    private Connection connection() {
        return facts.connection();
    }

    private static String rounded(double bytes) {
        return Size.ofBytes(Math.round(bytes)).toRoundedString();
    }
}
