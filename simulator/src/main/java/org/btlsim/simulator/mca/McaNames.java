package org.btlsim.simulator.mca;

import java.util.Optional;
import java.util.regex.Pattern;

/** What the spelling of an MCA name tells. */
public final class McaNames {

    private static final Pattern POINT_TO_POINT = Pattern.compile("(?is)(OMPI_MCA_)*+(btl|bml|pml)([_.-].*)?");

    private McaNames() {}

    /** Whether it is meant for btl, bml or pml, even if in the wrong case or with a stray prefix. */
    public static boolean isPointToPoint(String name) {
        return POINT_TO_POINT.matcher(name).matches();
    }

    /** The component in a name such as {@code btl_tcp_links}, if the name belongs to that framework. */
    public static Optional<String> component(String framework, String name) {
        int start = framework.length() + 1;
        int end = name.indexOf('_', start);
        return name.startsWith(framework + "_") && end > 0 ? Optional.of(name.substring(start, end)) : Optional.empty();
    }
}
