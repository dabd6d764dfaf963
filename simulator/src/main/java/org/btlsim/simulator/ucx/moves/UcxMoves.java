package org.btlsim.simulator.ucx.moves;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Moves;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.ucx.UcxConnection;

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
                        && connection.routes().stream()
                                .anyMatch(route ->
                                        route.near().equals(rail) || route.far().equals(rail)));
    }
}
