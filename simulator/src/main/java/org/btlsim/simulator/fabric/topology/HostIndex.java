package org.btlsim.simulator.fabric.topology;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Spelling;

/** The hosts of a scenario, numbered from 0 in its order. */
public final class HostIndex {
    private final String file;
    private final String[] names;
    private final Map<String, Integer> numbers;

    public HostIndex(Scenario scenario) {
        file = scenario.place().file();
        names = new String[scenario.hostCount()];
        numbers = new HashMap<>(2 * names.length);
        int next = 0;
        for (HostGroup group : scenario.groups()) {
            for (String name : group.names()) {
                names[next] = name;
                numbers.put(name, next++);
            }
        }
    }

    public int size() {
        return names.length;
    }

    public String name(int host) {
        return names[host];
    }

    public List<String> names() {
        return Collections.unmodifiableList(Arrays.asList(names));
    }

    public boolean has(String name) {
        return numbers.containsKey(name);
    }

    /** An unknown name is bad input. */
    public int numberOf(String name) {
        Integer number = numbers.get(name);
        if (number == null) {
            throw new BadInputException(
                    file + " has no host " + Spelling.quote(name),
                    Spelling.didYouMean(name, names(), "name one of its hosts, such as " + names[0]));
        }
        return number;
    }
}
