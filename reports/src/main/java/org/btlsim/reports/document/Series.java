package org.btlsim.reports.document;

import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * One curve of an {@link XyChart}.
 *
 * <pre>{@code
 * Series.line("eth0", Colour.of(0), Series.pointsOf(messages, m -> m.size().bytes(), m -> m.mbps()))
 * }</pre>
 *
 * @param name for the legend; empty to stay out of it
 */
public record Series(String name, Style style, Colour colour, List<Point> points) {
    /** How the points are drawn. */
    public enum Style {
        LINE,
        /** A reference, such as the ideal. */
        DASHED,
        /** Measurements, not joined. */
        POINTS,
        /** Stacked on the areas before it, which must have the same x values. */
        AREA
    }

    /** A y that is NaN is unknown, and leaves a gap. */
    public record Point(double x, double y) {}

    public Series {
        points = List.copyOf(points);
    }

    public static Series line(String name, Colour colour, List<Point> points) {
        return new Series(name, Style.LINE, colour, points);
    }

    public static Series dashed(String name, Colour colour, List<Point> points) {
        return new Series(name, Style.DASHED, colour, points);
    }

    public static Series points(String name, Colour colour, List<Point> points) {
        return new Series(name, Style.POINTS, colour, points);
    }

    public static Series area(String name, Colour colour, List<Point> points) {
        return new Series(name, Style.AREA, colour, points);
    }

    /** One point for each item. */
    public static <T> List<Point> pointsOf(Collection<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
        return items.stream()
                .map(item -> new Point(x.applyAsDouble(item), y.applyAsDouble(item)))
                .toList();
    }
}
