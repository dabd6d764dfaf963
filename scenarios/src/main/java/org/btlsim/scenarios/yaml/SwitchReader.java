package org.btlsim.scenarios.yaml;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Cables;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** Reads a scenario's switches and the cables between them. */
final class SwitchReader {
    static final int MOST_SWITCHES = 100_000;
    static final int MOST_CABLES = 4_000_000;

    private final Section top;
    private final Set<String> names = new LinkedHashSet<>();
    private final RailValues values = new RailValues(null);

    /** Without cables their order does not matter, so the rails may introduce the switches. */
    private final boolean isImplied;

    private long cables;

    SwitchReader(Section top) {
        this.top = top;
        this.isImplied = top.find("switches").isEmpty() && top.find("links").isEmpty();
        for (Field item : top.items("switches", "a switch")) {
            item.as(HostList::expand).forEach(name -> add(name, item));
        }
    }

    Set<String> names() {
        return names;
    }

    private void add(String name, Field where) {
        if (!names.add(name)) {
            throw where.refuse("the switch " + Spelling.quote(name) + " is repeated", "list each switch once");
        }
        if (names.size() > MOST_SWITCHES) {
            throw where.refuse(
                    "the scenario is past the limit of " + Numbers.count(MOST_SWITCHES, "switch"), "describe fewer");
        }
    }

    /** The switches that a rail names: one, or a host list. */
    List<String> attach(Field field) {
        List<String> named = names.contains(field.text()) ? List.of(field.text()) : field.as(HostList::expand);
        for (String name : named) {
            if (!names.contains(name)) {
                if (!isImplied) {
                    throw unknown(name, field);
                }
                add(name, field);
            }
        }
        return named;
    }

    private BadInputException unknown(String name, Field where) {
        String hint = Spelling.nearest(name, names)
                .map(near -> ", or did you mean " + near + "?")
                .orElse("");
        return where.refuse("there is no switch " + Spelling.quote(name), "add it to switches" + hint);
    }

    List<Cables> links() {
        return top.items("links", Section.Kind.LINK.label()).stream()
                .map(this::link)
                .toList();
    }

    private Cables link(Field item) {
        Section keys = new Section(Section.Kind.LINK, item);
        List<String> from = ends(keys.require("from", "leaf1"));
        List<String> to = ends(keys.require("to", "spine1"));
        int count = keys.count("count", MOST_CABLES).orElse(1);
        cables += (long) from.size() * to.size() * count;
        if (cables > MOST_CABLES) {
            throw item.refuse(
                    "the scenario is past the limit of " + Numbers.count(MOST_CABLES, "cable"), "describe fewer");
        }
        Set<String> sources = new HashSet<>(from);
        for (String target : to) {
            if (sources.contains(target)) {
                throw item.refuse(
                        "the switch " + Spelling.quote(target) + " would be cabled to itself",
                        "keep from and to apart; write a mesh as one link for each switch, to those after it");
            }
        }
        return new Cables(from, to, values.link(keys.require("link", "100 Gb/s")), count, keys.place());
    }

    private List<String> ends(Field field) {
        Set<String> ends = new LinkedHashSet<>();
        for (Field item : field.items(field.label())) {
            for (String name : item.as(HostList::expand)) {
                if (!names.contains(name)) {
                    throw unknown(name, item);
                }
                if (!ends.add(name)) {
                    throw item.refuse(
                            "the switch " + Spelling.quote(name) + " is repeated", "name it once, and use count");
                }
            }
        }
        if (ends.isEmpty()) {
            throw field.refuse(field.label() + " is empty", "name a switch");
        }
        return List.copyOf(ends);
    }
}
