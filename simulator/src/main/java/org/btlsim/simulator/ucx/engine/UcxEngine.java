package org.btlsim.simulator.ucx.engine;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.engine.Engine;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.JobMayFail;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.striping.Route;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.tuning.Moves;
import org.btlsim.simulator.ucx.UcxConnection;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.UcxSplit;
import org.btlsim.simulator.ucx.UcxStartUp;
import org.btlsim.simulator.ucx.moves.UcxMove;
import org.btlsim.simulator.ucx.moves.UcxMoves;
import org.btlsim.simulator.ucx.rules.CappedTcp;
import org.btlsim.simulator.ucx.rules.CopiedMessages;
import org.btlsim.simulator.ucx.rules.CurableIdleRails;
import org.btlsim.simulator.ucx.rules.FarSocket;
import org.btlsim.simulator.ucx.rules.GetDeclined;
import org.btlsim.simulator.ucx.rules.LaneLimit;
import org.btlsim.simulator.ucx.rules.NoLane;
import org.btlsim.simulator.ucx.rules.UnevenShares;
import org.btlsim.simulator.units.Size;

/** The ucx PML, which leaves the choice of rails and the division to UCX. */
public final class UcxEngine implements Engine {
    /** Why UCX does not start on a host. */
    public static Optional<Remark> refusal(Scenario scenario, Host host) {
        return new UcxStartUp(UcxRank.of(scenario, host)).refusal();
    }

    @Override
    public Connection connect(Scenario scenario, Host from, Host to, PmlChoice pml) {
        return UcxConnection.between(scenario, from, to, pml);
    }

    /** UCX takes the port's active MTU, which is the largest unless the subnet manager lowers it. */
    @Override
    public Optional<Size> infinibandMtu(Rail rail, Configuration configuration) {
        return Optional.of(Size.ofKiB(4));
    }

    @Override
    public Moves moves() {
        return new UcxMoves();
    }

    @Override
    public List<RailRule> rules() {
        return List.of(
                new NoLane(),
                new JobMayFail(
                        List.of(UcxMove.SAME_LIMITS, UcxMove.SHARED_NETWORKS, UcxMove.MORE_RAILS, UcxMove.ONE_LANE)),
                new GetDeclined(),
                new CopiedMessages(),
                CurableIdleRails.CAPPED,
                new LaneLimit(),
                new FarSocket(),
                CurableIdleRails.TOO_SLOW,
                new CappedTcp(),
                new UnevenShares(),
                CurableIdleRails.UNLISTED);
    }

    @Override
    public Optional<String> shortfall(Facts facts, List<Finding> findings) {
        long all =
                facts.connection().routes().stream().map(Route::near).distinct().count();
        int used = facts.trial().railsInUse().size();
        if (used < all) {
            return Optional.of("UCX uses " + inWords(used) + " of the " + inWords(all));
        }
        return findings.stream()
                .filter(finding ->
                        finding.id() == RuleId.TCP_BANDWIDTH_CAPPED || finding.id() == RuleId.WEIGHT_MISMATCH)
                .findFirst()
                .map(finding -> "UCX does not divide them in proportion to the links");
    }

    private static String inWords(long count) {
        List<String> words = List.of("none", "one", "two", "three", "four", "five", "six", "seven", "eight");
        return count < words.size() ? words.get((int) count) : Long.toString(count);
    }

    @Override
    public List<String> usefulSettings(Side side) {
        return List.of(
                "UCX_MAX_RNDV_RAILS",
                "UCX_MAX_EAGER_RAILS",
                "UCX_MULTI_LANE_MAX_RATIO",
                "UCX_NET_DEVICES",
                "UCX_PROTO_ENABLE",
                "UCX_RNDV_SCHEME",
                "UCX_RNDV_THRESH",
                "UCX_TLS");
    }

    @Override
    public List<String> steps(Connection connection, Split split) {
        return new UcxSteps(UcxConnection.of(connection), (UcxSplit) split).all();
    }
}
