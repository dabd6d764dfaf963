package org.btlsim.reports.document;

import java.util.Arrays;
import java.util.List;

/**
 * Horizontal bars with their values: a group for each thing, and in it a bar for each measure. A group has one
 * colour; its first bar is solid and the later ones paler.
 *
 * @param measures the names of the bars in a group; a single one needs no legend
 */
public record BarChart(String title, Axis axis, List<String> measures, List<Group> groups) implements Chart {
    /** One value for each measure; NaN is unknown. */
    public record Group(String label, Colour colour, List<Double> values) {
        public Group {
            values = List.copyOf(values);
        }

        public static Group of(String label, Colour colour, double... values) {
            return new Group(label, colour, Arrays.stream(values).boxed().toList());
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

    /** Each group is one bar. */
    public BarChart(String title, Axis axis, List<Group> groups) {
        this(title, axis, List.of(axis.label()), groups);
    }
}
