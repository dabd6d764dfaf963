package org.btlsim.scenarios.script;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.setup.LaunchLine;

/** Works out how many hosts the ranks of a launch land on, at the least; 0 where the files do not tell. */
final class HostCount {
    /** As a number of ranks: as many as there are slots. */
    private static final int ALL = Integer.MAX_VALUE;

    private static final Pattern ALL_TASKS = Pattern.compile("\\$(SLURM_NTASKS|SLURM_NPROCS|PBS_NP)");
    private static final Pattern PER_NODE = Pattern.compile("(?i)ppr:(\\d++):node\\b.*");
    private static final Set<String> ANY_HOST = Set.of("localhost", "127.0.0.1");

    private HostCount() {}

    /** srun spreads its tasks over all the nodes that it has. */
    static int ofSrun(List<String> words, Allocation job) {
        String nodes = Allocation.last(words, "-N", "--nodes");
        String tasks = Allocation.last(words, "-n", "--ntasks");
        boolean picksNodes = !Allocation.last(words, "-w", "--nodelist").isEmpty();
        int available = nodes.isEmpty() && !picksNodes ? job.nodes() : Allocation.count(nodes);
        int ranks = tasks.isEmpty() ? job.tasks() == 0 ? ALL : job.tasks() : ranks(tasks);
        return ranks >= available ? available : 0;
    }

    /** mpirun fills one host after another, unless it is told how many ranks each gets. */
    static int ofMpirun(List<LaunchLine.Option> options, Allocation job) {
        Map<String, Integer> named = new LinkedHashMap<>();
        long ranks = 0;
        int perHost = 0;
        for (LaunchLine.Option option : options) {
            String value = option.value();

            switch (option.word()) {
                case "np", "n", "c" -> {
                    if (ranks(value) == 0) {
                        return 0;
                    }
                    ranks += ranks(value);
                }
                case "N", "npernode" -> perHost = Allocation.count(value);
                case "pernode", "bynode" -> perHost = 1;
                case "map-by" -> perHost = perHost(value);
                case "H", "host" -> {
                    if (!option.resolved()) {
                        return 0;
                    }
                    ComponentList.items(value).forEach(host -> add(host, named));
                }
                case "hostfile", "machinefile", "rankfile", "rf", "app", "nolocal" -> {
                    if (!value.equals("$PBS_NODEFILE")) {
                        return 0;
                    }
                }
                default -> {}
            }
        }
        // One of the other names may be this host's own.
        int doubles = named.size() > 1 && named.keySet().stream().anyMatch(ANY_HOST::contains) ? 1 : 0;
        if (named.isEmpty()) {
            return allocated(ranks == 0 ? ALL : ranks, perHost == 0 ? job.slots() : perHost, job);
        }
        long left = ranks == 0 ? ALL : ranks;
        int filled = 0;
        for (int slots : named.values()) {
            filled += left > 0 ? 1 : 0;
            left -= perHost == 0 ? slots : perHost;
        }
        return Math.max(0, filled - doubles);
    }

    private static int allocated(long ranks, int slots, Allocation job) {
        if (ranks >= ALL || (job.tasks() > 0 && ranks >= job.tasks())) {
            return job.tasks() > 0 ? Math.min(job.nodes(), job.tasks()) : job.nodes();
        }
        return slots == 0 ? 0 : (int) Math.min(job.nodes(), (ranks + slots - 1) / slots);
    }

    private static int ranks(String text) {
        return ALL_TASKS.matcher(text).matches() ? ALL : Allocation.count(text);
    }

    private static int perHost(String mapping) {
        Matcher perNode = PER_NODE.matcher(mapping);
        if (perNode.matches()) {
            return Allocation.count(perNode.group(1));
        }
        return mapping.equals("node") || mapping.startsWith("node:") ? 1 : 0;
    }

    /** A name without a number has one slot each time that it is given. */
    private static void add(String host, Map<String, Integer> slots) {
        String[] parts = host.split(":", 2);
        int count = parts.length == 1 ? 1 : Allocation.count(parts[1]);
        slots.merge(parts[0], count == 0 ? ALL : count, (one, more) -> (int) Math.min(ALL, (long) one + more));
    }
}
