package org.btlsim.scenarios.script;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.simulator.input.BadInputException;

/**
 * The nodes that a scheduler gives a job. Each figure is 0 if it is not known.
 *
 * @param nodes the least number
 * @param slots for ranks on each node
 */
public record Allocation(int nodes, int tasks, int slots) {
    static final Allocation NONE = new Allocation(0, 0, 0);

    private static final Pattern COUNT = Pattern.compile("(\\d{1,7}+)(?:-\\d++)?");
    private static final Pattern PLAIN_HOSTS = Pattern.compile("[\\w.,\\[\\]-]++");
    private static final Pattern PBS_NAMES = Pattern.compile("\\bnodes=([A-Za-z][\\w.:=+-]*+)(?![^,\\s])");
    private static final Pattern PBS_NODES = Pattern.compile("\\b(nodes|select)=(\\d{1,7}+)(?![^:,\\s])");
    private static final Pattern LSF_SLOTS = Pattern.compile("span\\[ptile=(\\d{1,7}+)]");
    private static final Pattern PBS_SLOTS = Pattern.compile(":(?:ppn|mpiprocs)=(\\d{1,7}+)(?![^:,\\s])");

    /** From the options of sbatch, salloc or srun. */
    static Allocation ofSlurm(List<String> words) {
        String nodes = last(words, "-N", "--nodes");
        int tasks = count(last(words, "-n", "--ntasks"));
        int slots = count(last(words, "--tasks-per-node", "--ntasks-per-node"));
        int filled = slots == 0 ? 0 : (tasks + slots - 1) / slots;
        return new Allocation(
                nodes.isEmpty() ? Math.max(filled, named(last(words, "-w", "--nodelist"))) : count(nodes),
                tasks,
                slots);
    }

    /** Without a number of nodes, a job gets all that it names. */
    private static int named(String hosts) {
        try {
            return PLAIN_HOSTS.matcher(hosts).matches() ? HostList.expand(hosts).size() : 0;
        } catch (BadInputException leftToSlurm) {
            return 0;
        }
    }

    /** PBS may put several chunks of a {@code select} on one node, unless told to scatter them. */
    static Allocation ofPbs(List<String> words) {
        String resources = String.join(" ", words);
        Matcher names = PBS_NAMES.matcher(resources);
        if (names.find()) {
            long hosts = Stream.of(names.group(1).split("\\+", 0))
                    .map(node -> node.split(":", 2)[0])
                    .distinct()
                    .count();
            return new Allocation((int) hosts, 0, 0);
        }
        Matcher nodes = PBS_NODES.matcher(resources);
        Matcher slots = PBS_SLOTS.matcher(resources);
        boolean isScattered = resources.contains("place=scatter") || resources.contains(":scatter");
        if (!nodes.find() || resources.contains("+") || (nodes.group(1).equals("select") && !isScattered)) {
            return NONE;
        }
        return new Allocation(count(nodes.group(2)), 0, slots.find() ? count(slots.group(1)) : 0);
    }

    /** LSF spreads a job for certain only if told how many of its tasks each node takes. */
    static Allocation ofLsf(List<String> words) {
        Matcher tile = LSF_SLOTS.matcher(String.join(" ", words));
        int slots = tile.find() ? count(tile.group(1)) : 0;
        int tasks = count(last(words, "-n", "-n"));
        return slots == 0 ? NONE : new Allocation((tasks + slots - 1) / slots, tasks, slots);
    }

    /** The value of an option that is written {@code -N 2}, {@code -N2} or {@code --nodes=2}; empty if it is absent. */
    static String last(List<String> words, String brief, String full) {
        String value = "";
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (word.equals(brief) || word.equals(full)) {
                value = i + 1 < words.size() ? words.get(i + 1) : "";
            } else if (word.startsWith(full + "=") || word.startsWith(brief + "=")) {
                value = word.substring(word.indexOf('=') + 1);
            } else if (brief.length() == 2 && word.startsWith(brief)) {
                value = word.substring(2);
            }
        }
        return value;
    }

    /** A number, or the lower end of a range; else 0. */
    public static int count(String text) {
        Matcher number = COUNT.matcher(text);
        return number.matches() ? Integer.parseInt(number.group(1)) : 0;
    }
}
