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
    public Time timeOf(Size size) {
        return Time.ofSeconds(latency.seconds() + size.bytes() * secondsPerByte);
    }

    /** The rate that ever larger messages would approach; none if time does not grow with size. */
    public Optional<Bandwidth> bandwidth() {
        return secondsPerByte > 0 ? Optional.of(Bandwidth.ofBytesPerSecond(1 / secondsPerByte)) : Optional.empty();
    }
}
