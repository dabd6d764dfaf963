package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;

/** Jobs under UCX, from few words. */
public final class UcxJobs {
    private static final Place FILE = new Place("s.yaml", 1);

    private UcxJobs() {}

    /**
     * Two like hosts.
     *
     * @param links such as "HDR HDR@21 25GbE": an InfiniBand port for a link's name, with any NUMA distance, and an
     *     interface for a rate
     * @param variables such as "TLS=rc NUM_PPN=2", without their prefix
     */
    public static Scenario job(String version, String links, String variables) {
        List<Rail> rails = new ArrayList<>();
        for (String word : links.split(" ", 0)) {
            String[] parts = word.split("@", 0);
            Link link = Link.parse(parts[0]);
            rails.add(
                    link.lane() == null
                            ? Rail.builder("eth" + rails.size(), "tcp", link, FILE)
                                    .build()
                            : Rail.rdmaPort("mlx5_" + rails.size() + ":1", LinkLayer.INFINIBAND, link, FILE)
                                    .numaDistance(parts.length > 1 ? Integer.parseInt(parts[1]) : Rail.LOCAL)
                                    .build());
        }
        return job(version, rails, variables);
    }

    public static Scenario job(String version, List<Rail> rails, String variables) {
        Scenario scenario = Scenario.ofRails("test", rails, FILE)
                .withUcx(version)
                .withMca("pml", "ucx")
                .withMca("pml_ucx_tls", "any")
                .withMca("pml_ucx_devices", "any");
        for (String assignment : variables == null || variables.isEmpty() ? new String[0] : variables.split(" ", 0)) {
            String[] halves = assignment.split("=", 2);
            scenario = scenario.withEnv("UCX_" + halves[0], halves[1]);
        }
        return scenario;
    }

    public static Scenario withRanksOnEachHost(Scenario scenario, int ranks) {
        HostGroup pair = scenario.groups().get(0);
        return scenario.withGroups(List.of(
                new HostGroup(pair.names(), pair.rails(), pair.settings(), new HostMemory(null, ranks, null), FILE)));
    }

    public static Simulation simulate(Scenario scenario) {
        return Simulator.simulate(scenario, Query.sweep().withSizes(List.of(Size.ofMiB(1))));
    }

    /** The bytes of 1 MiB on each rail that carries some. */
    public static Map<String, Long> split(Scenario scenario) {
        Map<String, Long> carried = new TreeMap<>();
        simulate(scenario).messages().get(0).bytes().forEach((rail, bytes) -> carried.put(rail, bytes.bytes()));
        carried.values().removeIf(bytes -> bytes == 0);
        return carried;
    }

    public static List<Finding> findings(Scenario scenario, String rule) {
        return simulate(scenario).findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .toList();
    }
}
