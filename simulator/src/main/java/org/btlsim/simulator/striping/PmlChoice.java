package org.btlsim.simulator.striping;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.ob1.btl.Rank;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;

/**
 * Whether ob1, the only PML that btlsim models, carries the job.
 *
 * @param rival the PML that does or would instead; empty under {@link Outcome#OB1}
 */
public record PmlChoice(Outcome outcome, String rival) {
    /** How sure it is that ob1 is chosen. */
    public enum Outcome {
        OB1,
        /** Nothing in the scenario suggests a rival, but {@code pml} does not rule one out. */
        PROBABLY_OB1,
        /** The rival outranks ob1 on this hardware, if it is built. */
        PROBABLY_RIVAL,
        RIVAL
    }

    static PmlChoice of(Rank rank) {
        ComponentList list = rank.configuration().components("pml");
        if (!list.allows("ob1")) {
            return new PmlChoice(Outcome.RIVAL, list.excludes() ? "another PML" : String.join(" or ", list.names()));
        }
        if (list.includes() && list.names().size() == 1) {
            return new PmlChoice(Outcome.OB1, "");
        }
        for (String rival : rivals(rank)) {
            if (list.allows(rival)) {
                return new PmlChoice(Outcome.PROBABLY_RIVAL, rival);
            }
        }
        return new PmlChoice(Outcome.PROBABLY_OB1, "");
    }

    /** Those that beat ob1's priority of 20 on the rank's hardware, strongest first. */
    private static List<String> rivals(Rank rank) {
        Release release = rank.release();
        boolean intel =
                hasRail(rank, "(qib|ipath).*") || (hasRail(rank, "hfi.*") && release.has(StripingTrait.PSM2_WINS));
        // An IPoIB interface betrays the adapter beneath it.
        boolean mellanox = hasRail(rank, "mlx.*") || (!intel && hasRail(rank, "ib\\d.*|ib[ps]\\d.*"));
        boolean ofi = rank.rails().stream().anyMatch(rail -> rail.btl().equals("ofi"));
        List<String> rivals = new ArrayList<>();
        if ((mellanox && release.has(StripingTrait.UCX_WINS_ON_MELLANOX))
                || release.has(StripingTrait.UCX_WINS_WHEREVER_IT_STARTS)) {
            rivals.add("ucx");
        }
        if (mellanox && release.has(StripingTrait.YALLA_WINS_ON_MELLANOX)) {
            rivals.add("yalla");
        }
        if (intel
                || (mellanox && release.has(StripingTrait.MXM_WINS_ON_MELLANOX))
                || (ofi && release.has(StripingTrait.OFI_WINS))) {
            rivals.add("cm");
        }
        return rivals;
    }

    private static boolean hasRail(Rank rank, String names) {
        return rank.rails().stream().anyMatch(rail -> rail.name().matches(names));
    }
}
