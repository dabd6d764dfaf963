package org.btlsim.simulator.timing;

import java.util.Optional;
import org.btlsim.simulator.fit.MeasuredRail;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** The way from one of the sender's rails to one of the receiver's: as fast as the slower end. */
public final class Wire {
    private final Rail near;
    private final Rail far;
    private final Bandwidth lineRate;
    private final Framing framing;
    private final Time latency;
    private final @Nullable MeasuredRail measured;

    private Wire(Rail near, Rail far, Bandwidth lineRate, Framing framing, @Nullable MeasuredRail measured) {
        this.near = near;
        this.far = far;
        this.lineRate = lineRate;
        this.framing = framing;
        this.measured = measured;
        // A ping-pong's times hold the latency and the handshakes already.
        this.latency = measured != null && measured.includesLatency() ? Time.ofSeconds(0) : longerLatency(near, far);
    }

    /** Empty if an end has neither a link rate nor a measurement. */
    static Optional<Wire> between(Connection connection, Rail near, Rail far, Pacing pacing) {
        int members = near.members() > 1 ? connection.membersUsed(near) : 1;
        Optional<Bandwidth> nearRate = rateOf(near).map(rate -> rate.times(members));
        Optional<Bandwidth> farRate = rateOf(far).map(rate -> rate.times(Math.min(members, far.members())));
        if (nearRate.isEmpty() || farRate.isEmpty()) {
            return Optional.empty();
        }
        Rail slower = nearRate.get().compareTo(farRate.get()) <= 0 ? near : far;
        Bandwidth rate = nearRate.get().min(farRate.get());
        if (slower.measured() != null) {
            return Optional.of(new Wire(near, far, rate, Framing.NONE, MeasuredRail.of(slower.measured())));
        }
        Framing mine = PortDefaults.framing(near, connection.sender().configuration(), pacing);
        Framing theirs = PortDefaults.framing(far, connection.receiver().configuration(), pacing);
        return Optional.of(new Wire(near, far, rate, mine.payload() <= theirs.payload() ? mine : theirs, null));
    }

    /** The peak of the rail's benchmark if it has one, else its link. */
    public static Optional<Bandwidth> rateOf(Rail rail) {
        if (rail.measured() != null) {
            return Optional.of(MeasuredRail.of(rail.measured()).peak());
        }
        return Optional.ofNullable(rail.link()).map(Link::rate);
    }

    private static Time longerLatency(Rail near, Rail far) {
        if (near.latency() == null || far.latency() == null) {
            return PortDefaults.latency(near.latency() == null ? far : near);
        }
        return near.latency().compareTo(far.latency()) >= 0 ? near.latency() : far.latency();
    }

    public Rail near() {
        return near;
    }

    public Rail far() {
        return far;
    }

    /** The link's rate, or the measured peak. */
    public Bandwidth lineRate() {
        return lineRate;
    }

    /** What is left of it after packet headers. */
    public Bandwidth payloadRate() {
        return lineRate.times(framing.efficiency());
    }

    public Framing framing() {
        return framing;
    }

    /** One way. */
    public Time latency() {
        return latency;
    }

    /** The part of its payload rate that it reaches at one size: below 1 only off a measured curve's peak. */
    public double partOfPeakAt(Size size) {
        return measured == null ? 1 : Timing.rate(size, measured.timeOf(size)).over(lineRate);
    }

    /** What the shortest message takes. */
    double leastSeconds() {
        return latency.seconds() + (measured == null ? 0 : seconds(1));
    }

    public boolean isMeasured() {
        return measured != null;
    }

    boolean joins(Rail from, Rail to) {
        return near.name().equals(from.name()) && far.name().equals(to.name());
    }

    /** How long that much payload occupies the wire. */
    public double seconds(long bytes) {
        if (measured != null) {
            return measured.timeOf(Size.ofBytes(bytes)).seconds();
        }
        return framing.wireBytes(bytes) / lineRate.toBytesPerSecond();
    }
}
