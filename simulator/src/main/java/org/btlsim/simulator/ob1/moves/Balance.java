package org.btlsim.simulator.ob1.moves;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Rank;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * Bandwidth settings that put the weights in proportion to the rails. Only ratios matter, so any one scale will do for
 * all rails; a rail whose figure cannot be set dictates it.
 */
public final class Balance {
    /** A figure this close to its target is left alone. */
    private static final double CLOSE_ENOUGH = 0.01;

    private static final double LARGEST_SAFE_FIGURE = Integer.MAX_VALUE;

    /** One module, the rate that its figure should stand for, and the name that sets it. */
    private record Target(
            BtlModule module, double mbps, @Nullable String knob) {
        double scale() {
            return (double) module.bandwidth().number() / mbps;
        }

        /** False if Open MPI reads the figure otherwise than it was written, as it does 1000Mbps. */
        boolean isAsWritten() {
            Setting setting = module.bandwidth().setting();
            return setting == null || setting.text().strip().matches("[1-9]\\d*");
        }

        boolean isRightAt(double scale) {
            return Math.abs(scale() / scale - 1) <= CLOSE_ENOUGH;
        }
    }

    private final List<Target> targets = new ArrayList<>();

    private Balance(Timing timing, BiFunction<Capacity, Wire, Bandwidth> rate) {
        Ob1Connection connection = Ob1Connection.of(timing.connection());
        timing.capacity().ifPresent(capacity -> {
            for (Wire wire : capacity.wires()) {
                double mbps = rate.apply(capacity, wire).toMbps();
                addTargets(connection.receiver().rank(), wire.far(), mbps);
                addTargets(connection.sender().rank(), wire.near(), mbps);
            }
        });
    }

    /** In proportion to the links. */
    public static Balance byLineRate(Timing timing) {
        return new Balance(timing, Capacity::lineRateOf);
    }

    /** In proportion to what is left of the links after packet headers, or to what was measured at that size. */
    static Balance byPayload(Timing timing, Size size) {
        return new Balance(timing, (capacity, wire) -> capacity.payloadOf(wire).times(wire.partOfPeakAt(size)));
    }

    /** The largest of a rank's figures over its smallest, each measured against its wire, on the worse of the two ranks. */
    public static double spread(Timing timing) {
        Ob1Connection connection = Ob1Connection.of(timing.connection());
        return timing.capacity()
                .map(capacity -> Math.max(
                        spread(capacity, connection.sender(), Wire::near),
                        spread(capacity, connection.receiver(), Wire::far)))
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static double spread(Capacity capacity, Endpoint side, Function<Wire, Rail> end) {
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        for (Wire wire : capacity.wires()) {
            long figure = side.rank()
                    .moduleOn(end.apply(wire))
                    .map(module -> module.bandwidth().number())
                    .orElse(0L);
            double scale = (double) figure / capacity.lineRateOf(wire).toMbps();
            least = Math.min(least, scale);
            most = Math.max(most, scale);
        }
        return least == most ? 1 : most / least;
    }

    private void addTargets(Rank rank, Rail rail, double mbps) {
        for (BtlModule module : rank.modules()) {
            if (module.isOn(rail)) {
                String knob = rank.knobFor(module, BtlModule::bandwidth).orElse(null);
                if (module.index() == 0) {
                    targets.add(new Target(module, mbps, knob));
                } else if (knob != null && module.kind().usesSockets() && knob.endsWith(":" + module.index())) {
                    // This name is for one further link alone.
                    targets.add(new Target(module, mbps / 2, knob));
                }
            }
        }
    }

    /** In true Mb/s wherever every rail can be set; empty if nothing needs to change or nothing can. */
    public Map<String, String> inTrueUnits() {
        return at(dictatedScale().orElse(1));
    }

    /** On the scale that leaves the most figures as they are. */
    Map<String, String> withFewestSettings() {
        Map<String, String> fewest = inTrueUnits();
        if (dictatedScale().isEmpty()) {
            for (Target kept : targets) {
                if (kept.isAsWritten()
                        && isFineEnough(kept.scale())
                        && at(kept.scale()).size() < fewest.size()) {
                    fewest = at(kept.scale());
                }
            }
        }
        return fewest;
    }

    private OptionalDouble dictatedScale() {
        return targets.stream()
                .filter(target -> target.knob() == null && target.scale() > 0)
                .max(Comparator.comparingDouble(Target::mbps))
                .stream()
                .mapToDouble(Target::scale)
                .findFirst();
    }

    /** Whether whole numbers on that scale can hit every target. */
    private boolean isFineEnough(double scale) {
        return targets.stream().allMatch(target -> {
            double figure = target.mbps() * scale;
            return figure <= LARGEST_SAFE_FIGURE && Math.abs(Math.rint(figure) / figure - 1) <= CLOSE_ENOUGH;
        });
    }

    private Map<String, String> at(double scale) {
        Map<String, String> settings = new TreeMap<>();
        for (Target target : targets) {
            if (target.knob() != null && !target.isRightAt(scale)) {
                long figure = Math.round(Math.max(1, Math.min(LARGEST_SAFE_FIGURE, target.mbps() * scale)));
                if (figure != target.module().bandwidth().number()) {
                    settings.putIfAbsent(target.knob(), Long.toString(figure));
                }
            }
        }
        return settings;
    }
}
