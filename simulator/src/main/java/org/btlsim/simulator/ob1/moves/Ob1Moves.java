package org.btlsim.simulator.ob1.moves;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Moves;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;

/** What a search may change in a job that ob1 carries. */
public final class Ob1Moves implements Moves {
    /** Past this many, modules that take turns make each trial slow. */
    private static final int MOST_MODULES = 16;

    /** Figures further out of proportion than this are not just measured or rounded. */
    private static final double WIDEST_SPREAD = 1.4;

    @Override
    public List<Move> all() {
        return List.of(Ob1Move.values());
    }

    /** No job runs with a dead end. Too many modules must take turns, so first try fewer links and higher rail caps. */
    @Override
    public List<Move> first(Trial trial) {
        if (trial.connection().routes().size() > MOST_MODULES) {
            return List.of(Ob1Move.NO_DEAD_ENDS, Ob1Move.ONE_LINK, Ob1Move.MORE_PUTS, Ob1Move.MORE_SEND_RAILS);
        }
        return trial.connection().deadEnds().isEmpty() ? List.of() : List.of(Ob1Move.NO_DEAD_ENDS);
    }

    @Override
    public Map<String, String> balancing(Trial trial) {
        return Balance.byLineRate(trial.timing()).inTrueUnits();
    }

    /** For tcp alone: the eager limit of the other BTLs must fit their buffers. */
    @Override
    public Map<String, String> rendezvousFrom(Trial trial, Size size) {
        return Ob1Move.channels(trial).allMatch(Channel::isTcp)
                ? Map.of("btl_tcp_eager_limit", Long.toString(size.bytes()))
                : Map.of();
    }

    /** By the BTL's interface lists if it keeps another rail, else by the {@code btl} list. Empty if neither can. */
    @Override
    public Map<String, String> dropping(Trial trial, Rail dropped) {
        Side sender = trial.connection().sender();
        Configuration configuration = sender.configuration();
        String btl = dropped.btl();
        List<String> kept = sender.rails().stream()
                .filter(rail -> rail.btl().equals(btl) && !rail.name().equals(dropped.name()))
                .filter(rail -> sender.weight(rail) > 0)
                .map(Rail::name)
                .toList();
        if (kept.isEmpty()) {
            return Map.of("btl", without(configuration.components("btl"), btl));
        }
        String include = "btl_" + btl + "_if_include";
        String exclude = "btl_" + btl + "_if_exclude";
        // A host that lacks an included interface loses tcp, and a reserved one is to go on hosts of every kind.
        boolean excludes = dropped.isReserved()
                && dropped.usesIp()
                && configuration.winner(include).isEmpty()
                && kept.stream().noneMatch(name -> name.startsWith(dropped.name()));
        if (excludes || configuration.winner(exclude).isPresent()) {
            return Map.of(exclude, configuration.text(exclude) + "," + dropped.name());
        }
        return Map.of(include, String.join(",", kept));
    }

    static String without(ComponentList list, String btl) {
        List<String> names = new ArrayList<>(list.names());
        if (list.includes()) {
            names.remove(btl);
            return String.join(",", names);
        }
        names.add(btl);
        return "^" + String.join(",", names);
    }

    /** Other settings may make up for these, or they slow only the way back. */
    @Override
    public int flaws(Trial trial) {
        boolean crossed = Ob1Move.channels(trial).anyMatch(Channel::isCrossed);
        boolean lopsided = Balance.spread(trial.timing()) > WIDEST_SPREAD;
        boolean idled = Ob1Move.sides(trial).anyMatch(Ob1Moves::idlesARailByLatency);
        return (crossed ? 1 : 0) + (lopsided ? 1 : 0) + (idled ? 1 : 0);
    }

    private static boolean idlesARailByLatency(Endpoint side) {
        return side.rdma().stream()
                .anyMatch(entry -> entry.module().index() == 0
                        && !side.isUsable(entry)
                        && side.weight(entry.module().rail()) > 0);
    }
}
