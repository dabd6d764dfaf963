package org.btlsim.simulator.fabric.traffic;

import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Labelled;
import org.btlsim.simulator.text.Spelling;

/** Who sends to whom, among the ranks of a job. */
public enum TrafficPattern implements Labelled {
    /** Every rank to every other. */
    ALL_TO_ALL,
    /** Each rank to one other and from one other, in one cycle drawn from the seed. */
    PERMUTATION,
    /** Each rank to the next, and the last to the first. */
    RING,
    /** Every other rank to the first. */
    INCAST;

    public static TrafficPattern named(String name) {
        return Labelled.find(values(), name)
                .orElseThrow(() -> new BadInputException(
                        "there is no pattern " + Spelling.quote(name),
                        Spelling.didYouMean(name, Labelled.labels(values()))));
    }

    /** The like streams between two hosts are one flow. */
    public long mostFlows(int hosts, int ranksOnEach) {
        return (long) hosts * (this == ALL_TO_ALL ? hosts - 1 : this == PERMUTATION ? ranksOnEach : 1);
    }
}
