package org.btlsim.reports.document;

import java.util.ArrayList;
import java.util.List;

/** Lines, points and stacked areas over two axes. */
public record XyChart(
        String title,
        Axis x,
        Axis y,
        List<Series> series,
        List<Band> bands,
        List<Mark> markers,
        List<Mark> limits,
        List<Share> shares)
        implements Chart {
    /** A labelled stretch of the x axis, such as the sizes that one protocol carries. */
    public record Band(double from, double to, String label) {}

    /** A labelled line across the chart. */
    public record Mark(double value, String label) {}

    /** Where one of the stacked areas ends, and what it should be there. Both are parts of 1. */
    public record Share(Colour colour, double actual, double fair) {}

    public XyChart {
        series = List.copyOf(series);
        bands = List.copyOf(bands);
        markers = List.copyOf(markers);
        limits = List.copyOf(limits);
        shares = List.copyOf(shares);
    }

    public XyChart withMarker(double atX, String label) {
        List<Mark> more = new ArrayList<>(markers);
        more.add(new Mark(atX, label));
        return new XyChart(title, x, y, series, bands, more, limits, shares);
    }

    public static Builder builder(String title, Axis x, Axis y) {
        return new Builder(title, x, y);
    }

    /** Collects the parts of the chart. */
    public static final class Builder {
        private final String title;
        private final Axis x;
        private final Axis y;
        private final List<Series> series = new ArrayList<>();
        private final List<Band> bands = new ArrayList<>();
        private final List<Mark> markers = new ArrayList<>();
        private final List<Mark> limits = new ArrayList<>();
        private final List<Share> shares = new ArrayList<>();

        private Builder(String title, Axis x, Axis y) {
            this.title = title;
            this.x = x;
            this.y = y;
        }

        public Builder add(Series curve) {
            series.add(curve);
            return this;
        }

        /** Names a stretch of the x axis above the plot, with a line at each end. */
        public Builder band(double from, double to, String label) {
            bands.add(new Band(from, to, label));
            return this;
        }

        /** A vertical line. */
        public Builder marker(double atX, String label) {
            markers.add(new Mark(atX, label));
            return this;
        }

        /** A horizontal line, such as the RAM of a node. The y axis reaches it. */
        public Builder limit(double atY, String label) {
            limits.add(new Mark(atY, label));
            return this;
        }

        /** In the order of the areas. */
        public Builder share(Colour colour, double actual, double fair) {
            shares.add(new Share(colour, actual, fair));
            return this;
        }

        public XyChart build() {
            return new XyChart(title, x, y, series, bands, markers, limits, shares);
        }
    }
}
