package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.finding.Finding;

/**
 * The pairs of classes that are put through all rules of {@code simulate}, which takes many times as long as splitting a
 * large message. Those are all of them unless there are very many. Then they are the least efficient pair of each
 * behaviour, and of each class.
 */
public final class JudgedPairs {
    /** Up to this many kinds of pair, as from 20 classes, all are judged. */
    private static final int FEW = 400;

    /** Of more behaviours than this, the commonest are judged. */
    private static final int MOST_BEHAVIOURS = 800;

    /** One pair for each kind that is judged. */
    private final Map<Peering, ClassPair> judged = new LinkedHashMap<>();

    private final Map<String, ClassPair> byBehaviour = new HashMap<>();
    private final JobWideFixes fixes;

    JudgedPairs(List<ClassPair> pairs) {
        List<ClassPair> commonestFirst = pairs.stream()
                .sorted(Comparator.comparingLong(ClassPair::hostPairs).reversed())
                .toList();
        commonestFirst.forEach(pair -> judged.putIfAbsent(pair.peering(), pair));
        if (judged.size() > FEW) {
            judged.clear();
            sample(commonestFirst).forEach(pair -> judged.putIfAbsent(pair.peering(), pair));
        }
        fixes = new JobWideFixes(List.copyOf(judged.values()));
    }

    private List<ClassPair> sample(List<ClassPair> commonestFirst) {
        Map<String, ClassPair> worstOfBehaviour = new LinkedHashMap<>();
        Map<HostClass, ClassPair> worstOfClass = new LinkedHashMap<>();
        BinaryOperator<ClassPair> worse = BinaryOperator.minBy(Comparator.comparingDouble(ClassPair::efficiency));
        for (ClassPair pair : commonestFirst) {
            worstOfBehaviour.merge(pair.peering().behaviour, pair, worse);
            worstOfClass.merge(pair.sender(), pair, worse);
        }
        List<ClassPair> sample = new ArrayList<>(
                worstOfBehaviour.values().stream().limit(MOST_BEHAVIOURS).toList());
        sample.forEach(pair -> byBehaviour.put(pair.peering().behaviour, pair));
        sample.addAll(worstOfClass.values());
        return sample;
    }

    public boolean has(ClassPair pair) {
        return judged.containsKey(pair.peering());
    }

    /** The pair itself if it is judged, else one that behaves as it does; empty if there is none. */
    public Optional<ClassPair> standInFor(ClassPair pair) {
        return Optional.ofNullable(has(pair) ? pair : byBehaviour.get(pair.peering().behaviour));
    }

    /** What {@code simulate} finds for two hosts of a judged pair. Its fixes have yet to be {@link #vetted}. */
    public List<Finding> findingsOf(ClassPair pair) {
        return pair.peering().findings();
    }

    /** The finding as it is, or with the reason against its settings in place of them. */
    public Finding vetted(Finding finding) {
        return fixes.vetted(finding);
    }
}
