package org.btlsim.simulator.mca;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The value of {@code btl} or {@code pml}: the components to use or, after a {@code ^}, to leave out.
 *
 * @param names as written, blanks and any misplaced {@code ^} included
 */
public record ComponentList(boolean excludes, List<String> names) {
    public static ComponentList parse(String text) {
        int start = 0;
        while (text.startsWith("^", start)) {
            start++;
        }
        return new ComponentList(start > 0, items(text.substring(start)));
    }

    /** Splits at commas as {@code opal_argv_split} does: empty items vanish and blanks stay. */
    public static List<String> items(String text) {
        List<String> items = new ArrayList<>(Arrays.asList(text.split(",", 0)));
        items.removeIf(String::isEmpty);
        return List.copyOf(items);
    }

    /** Whether a {@code ^} stands after the start, which stops MPI_Init. */
    public boolean mixesNegation() {
        return names.stream().anyMatch(name -> name.contains("^"));
    }

    /** Whether this is an include list, which asks for its components by name. */
    public boolean includes() {
        return !excludes && !names.isEmpty();
    }

    public boolean allows(String component) {
        return names.isEmpty() || names.contains(component) != excludes;
    }
}
