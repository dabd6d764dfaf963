package org.btlsim.reports.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Horizontal bars with their values: a group for each thing, and in it a bar for each measure. A group has one
 * colour; its first bar is solid and the later ones paler.
 *
 * <pre>{@code
 * BarChart.builder("Weights", Axis.linear("Weight", Unit.FRACTION), "Declared", "True")
 *         .group("eth0", Colour.of(0), 0.93, 0.62)
 *         .build()
 * }</pre>
 *
 * @param measures the names of the bars in a group; a single one needs no legend
 */
public record BarChart(String title, Axis axis, List<String> measures, List<Group> groups) implements Chart {
    /** One value for each measure; NaN is unknown. */
    public record Group(String label, Colour colour, List<Double> values) {
        public Group {
            values = List.copyOf(values);
        }
    }

    public BarChart {
        measures = List.copyOf(measures);
        groups = List.copyOf(groups);
        for (Group group : groups) {
            if (group.values().size() != measures.size()) {
                throw new IllegalArgumentException(measures.size() + " measures, but " + group);
            }
        }
    }

    /** Without measures, each group is one bar. */
    public static Builder builder(String title, Axis axis, String... measures) {
        return new Builder(title, axis, measures.length == 0 ? List.of(axis.label()) : List.of(measures));
    }

    /** Collects the groups, from top to bottom. */
    public static final class Builder {
        private final String title;
        private final Axis axis;
        private final List<String> measures;
        private final List<Group> groups = new ArrayList<>();

        private Builder(String title, Axis axis, List<String> measures) {
            this.title = title;
            this.axis = axis;
            this.measures = measures;
        }

        public Builder group(String label, Colour colour, double... values) {
            groups.add(new Group(label, colour, Arrays.stream(values).boxed().toList()));
            return this;
        }

        public BarChart build() {
            return new BarChart(title, axis, measures, groups);
        }
    }
}
