package org.btlsim.simulator.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;

/** Settings that take one rail out of use. */
final class Dropping {
    private Dropping() {}

    /** By the BTL's interface lists if it keeps another rail, else by the {@code btl} list. Empty if neither can. */
    static Map<String, String> rail(Connection connection, Rail dropped) {
        Configuration configuration = connection.sender().rank().configuration();
        String btl = dropped.btl();
        List<String> kept = connection.sender().rank().rails().stream()
                .filter(rail -> rail.btl().equals(btl) && !rail.name().equals(dropped.name()))
                .filter(rail -> connection.sender().weight(rail) > 0)
                .map(Rail::name)
                .toList();
        if (kept.isEmpty()) {
            return Map.of("btl", without(configuration.components("btl"), btl));
        }
        String include = "btl_" + btl + "_if_include";
        String exclude = "btl_" + btl + "_if_exclude";
        if (configuration.winner(exclude).isPresent()) {
            return Map.of(exclude, configuration.text(exclude) + "," + dropped.name());
        }
        return Map.of(include, String.join(",", kept));
    }

    private static String without(ComponentList list, String btl) {
        List<String> names = new ArrayList<>(list.names());
        if (list.includes()) {
            names.remove(btl);
            return String.join(",", names);
        }
        names.add(btl);
        return "^" + String.join(",", names);
    }
}
