package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.btlsim.simulator.fabric.structure.Structure;
import org.btlsim.simulator.fabric.structure.SwitchGroup;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.text.Numbers;

/**
 * The facts that the rules judge.
 *
 * @param structure of what is left after any failures
 * @param asWritten before them: a failure on trial is no fault in the cabling
 * @param pairs every sender's class with every receiver's
 */
public record Survey(
        Structure structure,
        Structure asWritten,
        Reachability reachability,
        List<ClassPair> pairs,
        List<SwitchGroup> switchGroups,
        List<GroupFlow> flows,
        SinglePoints singlePoints,
        JudgedPairs judged) {
    /** The pairs of classes grow with the square of this. */
    public static final int MOST_CLASSES = 200;

    public static Survey of(Structure structure, Structure asWritten, Peerings peerings) {
        Fabric fabric = structure.fabric();
        if (fabric.classes().size() > MOST_CLASSES) {
            throw new BadInputException(
                    fabric.scenario().place(),
                    "the hosts fall into " + Numbers.grouped(fabric.classes().size()) + " classes, past the limit of "
                            + MOST_CLASSES + " for a review",
                    "give like hosts the same rail names, subnets and settings, or review a part of the fabric");
        }
        peerings.prepare(fabric.classes());
        Reachability reachability = new Reachability(fabric, structure.islands(), peerings);
        List<ClassPair> pairs = new ArrayList<>();
        for (HostClass sender : fabric.classes()) {
            for (HostClass receiver : fabric.classes()) {
                if (sender != receiver || sender.size() > 1) {
                    long cutOff = reachability.cutOffPairs(sender, receiver);
                    pairs.add(new ClassPair(sender, receiver, peerings.of(sender, receiver), cutOff));
                }
            }
        }
        return new Survey(
                structure,
                asWritten,
                reachability,
                pairs,
                SwitchGroup.of(structure),
                GroupFlow.of(pairs, structure),
                SinglePoints.of(structure, reachability, peerings),
                new JudgedPairs(pairs));
    }

    public Fabric fabric() {
        return structure.fabric();
    }

    /** Empty within a class of one host. */
    public Optional<ClassPair> pair(HostClass sender, HostClass receiver) {
        return pairs.stream()
                .filter(pair -> pair.sender() == sender && pair.receiver() == receiver)
                .findFirst();
    }

    /** The highest ratio of any switch. */
    public OptionalDouble worstOversubscription() {
        return switchGroups.stream()
                .flatMapToDouble(group -> group.oversubscription().stream())
                .max();
    }

    /** Empty unless it carries the messages of some pair. */
    public Optional<UcxVersion> ucx() {
        return fabric().scenario()
                .ucxUnder(pairs.stream().map(pair -> pair.pml().engine()).toList());
    }

    /** Unordered pairs of working hosts. */
    public long hostPairs() {
        long hosts = fabric().hostCount();
        return hosts * (hosts - 1) / 2;
    }
}
