package org.btlsim.simulator.units;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * What a wire carries in one direction.
 *
 * @param lane the InfiniBand generation, if the link was named by one
 * @param width the number of lanes; 0 without a generation
 */
public record Link(Bandwidth rate, @Nullable Lane lane, int width) {
    private static final List<Integer> WIDTHS = List.of(4, 1, 2, 8, 12);
    private static final Pattern NAME = Pattern.compile(
            "(?:(\\d{1,3})(?:X[ -]?| ))?(FDR-?10|[SDQFEHNX]DR)(?:-?(\\d{2,4})|[ -](\\d{1,3})X)?",
            Pattern.CASE_INSENSITIVE);

    public static Link of(Bandwidth rate) {
        return new Link(rate, null, 0);
    }

    public static Link of(int width, Lane lane) {
        return new Link(lane.dataRate().times(width), lane, width);
    }

    /** Reads a rate such as {@code 25 Gb/s}, or a link name such as {@code 4x DDR}, {@code EDR} or {@code HDR100}. */
    public static Link parse(String text) {
        Matcher name = NAME.matcher(Quantity.tidy(text).replace('×', 'x'));
        if (!name.matches()) {
            return of(Bandwidth.parse(text));
        }
        Lane lane = Lane.valueOf(name.group(2).toUpperCase(Locale.ROOT).replace("-", ""));

        for (int width : WIDTHS) {
            Link link = of(width, lane);
            if (allows(name.group(1), width)
                    && allows(name.group(4), width)
                    && (name.group(3) == null || link.rate.toMbps() == 1000.0 * Integer.parseInt(name.group(3)))) {
                return link;
            }
        }
        throw new BadInputException(
                Spelling.quote(text) + " is not an InfiniBand link",
                "give a width of 1x, 2x, 4x, 8x or 12x and a generation, like 4x " + lane);
    }

    private static boolean allows(@Nullable String writtenWidth, int width) {
        return writtenWidth == null || Integer.parseInt(writtenWidth) == width;
    }

    /** This link with its InfiniBand name, if it has one or its rate is that of one. The usual 4x is tried first. */
    public Link named() {
        if (lane != null) {
            return this;
        }
        for (int lanes : WIDTHS) {
            for (Lane generation : Lane.values()) {
                if (Math.abs(of(lanes, generation).rate.over(rate) - 1) < 1e-3) {
                    return new Link(rate, generation, lanes);
                }
            }
        }
        return this;
    }

    /** Exact, in a form that {@link #parse} reads. */
    @Override
    public String toString() {
        if (lane != null) {
            return width + "x " + lane;
        }
        double mbps = rate.toMbps();
        return mbps >= 1000 ? Numbers.upTo(9, mbps / 1000) + " Gb/s" : Numbers.upTo(6, mbps) + " Mb/s";
    }
}
