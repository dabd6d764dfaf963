package org.btlsim.simulator.fit;

import java.util.Optional;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * From one size up to the next segment's, size / rate = latency + size * secondsPerByte.
 *
 * @param latency in a streaming test, the gap between messages
 */
public record Segment(Size from, Time latency, double secondsPerByte) {
    /** While the bytes take a smaller share of the time than this, the slope is mostly noise. */
    private static final double TELLING_SHARE = 0.1;

    public Time timeOf(Size size) {
        return Time.ofSeconds(latency.seconds() + size.bytes() * secondsPerByte);
    }

    /** The rate that ever larger messages would approach; none if sizes up to this one are too small to show it. */
    public Optional<Bandwidth> bandwidthSeenUpTo(Size size) {
        return size.bytes() * secondsPerByte > TELLING_SHARE * timeOf(size).seconds()
                ? Optional.of(Bandwidth.ofBytesPerSecond(1 / secondsPerByte))
                : Optional.empty();
    }
}
