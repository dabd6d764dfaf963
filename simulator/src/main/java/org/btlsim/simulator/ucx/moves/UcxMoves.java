package org.btlsim.simulator.ucx.moves;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Moves;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.ucx.UcxConnection;
import org.btlsim.simulator.ucx.UcxOptions;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.units.Size;

/** What a search may change in a job that UCX carries. */
public final class UcxMoves implements Moves {
    @Override
    public List<Move> all() {
        return List.of(UcxMove.values());
    }

    @Override
    public Map<String, String> dropping(Trial trial, Rail dropped) {
        UcxConnection connection = UcxConnection.of(trial.connection());
        return UcxMove.listing(
                connection,
                rail -> !rail.name().equals(dropped.name())
                        && (!rail.isReserved() || trial.reservedRailsInUse().contains(rail))
                        && connection.routes().stream()
                                .anyMatch(route ->
                                        route.near().equals(rail) || route.far().equals(rail)));
    }

    /** The threshold of blocking sends alone, where it counts: the others make a rendezvous early enough by themselves. */
    @Override
    public Map<String, String> rendezvousFrom(Trial trial, Size size) {
        UcxConfiguration variables = UcxRank.senderOf(trial.connection()).variables();
        String name = UcxOptions.picksThreshold(variables) ? UcxOptions.BLOCKING_THRESHOLD : UcxOptions.THRESHOLD;
        return Map.of(variables.strongestName(name), Long.toString(size.bytes()));
    }
}
