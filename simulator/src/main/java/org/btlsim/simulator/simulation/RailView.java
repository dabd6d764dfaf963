package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.DeclaredRail;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;

/** One rail as one rank sees it. */
public final class RailView {
    private final Rail rail;
    private final Side side;
    private final boolean weighs;
    private final OptionalDouble weight;

    private RailView(Rail rail, Side side, boolean weighs) {
        this.rail = rail;
        this.side = side;
        this.weighs = weighs;
        this.weight = weighs && side.knowsWeights() ? OptionalDouble.of(side.weight(rail)) : OptionalDouble.empty();
    }

    static List<RailView> of(Connection connection, Side side) {
        boolean weighs = connection.pml().isModelled();
        return side.rails().stream()
                .map(rail -> new RailView(rail, side, weighs))
                .toList();
    }

    public String name() {
        return rail.name();
    }

    public String btl() {
        return rail.btl();
    }

    /** What drives the rail: its BTL under ob1, else a transport of UCX such as rc_verbs. Empty if UCX opens none, or another PML carries the job. */
    @Internal
    public Optional<String> transport() {
        return weighs ? side.transport(rail) : Optional.empty();
    }

    /** What the wire does; empty if unknown. */
    public Optional<Bandwidth> link() {
        return Optional.ofNullable(rail.link()).map(Link::rate);
    }

    /** What Open MPI believes, its number taken as Mb/s. Empty if unknown, or if the rail was never opened. */
    public Optional<Bandwidth> declared() {
        return figures().map(DeclaredRail::bandwidth);
    }

    /** The send weight, from 0 to 1, summed over the rail's modules. Empty if unknown, or under a PML that is not modelled. */
    public OptionalDouble weight() {
        return weight;
    }

    @Internal
    public Optional<DeclaredRail> figures() {
        return side.declared(rail);
    }

    /** A clause that can follow "is idle:"; empty if the rail is not idle, or that is not known. */
    @Internal
    public Optional<String> whyIdle() {
        return weight.isPresent() ? side.idle(rail).map(Idle::why) : Optional.empty();
    }
}
