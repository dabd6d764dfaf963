package org.btlsim.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.reports.chart.Charts;
import org.btlsim.simulator.input.BadInputException;

/** The fields that the page posts. One that is missing reads as empty. */
record Form(Map<String, String> fields) {
    private static final int NARROWEST_CHART = 320;

    static Form parse(String body) {
        Map<String, String> fields = new HashMap<>();
        try {
            for (String pair : body.split("&", 0)) {
                String[] parts = pair.split("=", 2);
                fields.put(parts[0], parts.length > 1 ? URLDecoder.decode(parts[1], UTF_8) : "");
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException("the request is not a URL-encoded form", "reload the page");
        }
        return new Form(fields);
    }

    String get(String name) {
        return fields.getOrDefault(name, "");
    }

    /** A field that gives a position in that list. */
    int index(String name, List<?> list) {
        int index = whole(name, -1);
        if (index < 0 || index >= list.size()) {
            throw new BadInputException("the scenario no longer has that " + name, "try again");
        }
        return index;
    }

    /** As wide as the page has room for, within reason. */
    int chartWidth() {
        return Math.max(NARROWEST_CHART, Math.min(Charts.WIDTH, whole("width", Charts.WIDTH)));
    }

    private int whole(String name, int otherwise) {
        return get(name).matches("\\d{1,9}") ? Integer.parseInt(get(name)) : otherwise;
    }
}
