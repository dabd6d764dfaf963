package org.btlsim.cli.serve;

import java.util.List;
import org.btlsim.reports.document.Json;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.scenarios.text.Examples;
import org.btlsim.scenarios.writer.ScenarioWriter;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;

/**
 * What the page shows: a scenario, and the size of the message that is followed step by step.
 *
 * @param example the bundled scenario that the text is; empty once it is edited, or if it was pasted
 */
record State(String example, String text, Scenario scenario, Size size) {
    private static final String FIRST_EXAMPLE = "ethernet-25-10";
    private static final Size FIRST_SIZE = Size.ofMiB(16);

    /** These bound the work of a request, tune included. */
    private static final int MOST_RAILS = 8;

    private static final int MOST_MODULES = 16;
    private static final int MOST_HOSTS = 16_384;

    State {
        if (scenario.hostCount() > MOST_HOSTS) {
            throw pastLimit("the scenario", Numbers.count(MOST_HOSTS, "host"));
        }
        if (scenario.groups().stream().anyMatch(group -> group.rails().size() > MOST_RAILS)) {
            throw pastLimit("a host", MOST_RAILS + " rails");
        }
        if (modules(scenario) > MOST_MODULES) {
            throw pastLimit("a host", MOST_MODULES + " links over all its rails");
        }
    }

    private static BadInputException pastLimit(String what, String limit) {
        return new BadInputException(what + " is past the explorer's limit of " + limit, "use btlsim simulate for it");
    }

    /** On the simulated host that has more. A setting such as btl_tcp_links multiplies them. */
    private static long modules(Scenario scenario) {
        Connection connection = connect(scenario);
        return Math.max(
                connection.routes().size(), connection.reversed().routes().size());
    }

    /** From the first host to the second, as the page's messages go. */
    static Connection connect(Scenario scenario) {
        return Engines.connect(scenario, scenario.host(0), scenario.host(Math.min(1, scenario.hostCount() - 1)));
    }

    static State of(Form form) {
        if (!form.get("stray").isEmpty()) {
            throw new BadInputException(
                    "it has no part called " + Spelling.quote(form.get("stray")),
                    "write it like #example=latency-trap&size=1MiB");
        }
        Size size = form.get("size").isEmpty() ? FIRST_SIZE : Size.parse(form.get("size"));
        String text = form.get("scenario");
        if (form.get("example").isEmpty() && !text.isEmpty()) {
            return parse(text, size);
        }
        String name = form.get("example").isEmpty() ? FIRST_EXAMPLE : form.get("example");
        return new State(name, Examples.scenario(name).text(), Scenarios.bundled(name), size);
    }

    /** Reads no file, whatever the text names. */
    private static State parse(String text, Size size) {
        return new State("", text, Scenarios.parse("scenario", text), size);
    }

    /** Written and read back, so that an edit is checked as a file is, and findings cite the lines on the page. */
    State with(Scenario edited) {
        try {
            return parse(ScenarioWriter.write(edited), size);
        } catch (BadInputException e) {
            throw new BadInputException(e.problem(), e.remedy());
        }
    }

    Simulation simulate() {
        return Simulator.simulate(scenario, Query.sweep().withSizes(List.of(size)));
    }

    /** The fields that the page sends back with its next request, and keeps in its address. */
    void write(Json json) {
        json.text("example", example).text("scenario", text).text("size", size.toString());
    }
}
