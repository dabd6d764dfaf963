package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.tuning.Trial;

/** Finds a job that runs on ob1 although Open MPI is built with UCX. */
final class UcxNotUsed implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Connection connection = facts.connection();
        if (connection.pml().engine() != Pml.OB1 || !connection.starts()) {
            return List.of();
        }
        Configuration configuration = connection.sender().configuration();
        List<String> idle = connection.sender().rails().stream()
                .filter(rail -> rail.hardwareOnly()
                        && rail.isRdma()
                        && !connection.sender().carries(rail)
                        && !connection.isOnOneHost())
                .map(Rail::name)
                .toList();
        Remark why = connection.pml().ucxAside();
        if (why == null && !idle.isEmpty() && !configuration.components("pml").allows("ucx")) {
            why = new Remark(
                    "The pml list leaves out ucx.", configuration.winner("pml").orElse(null));
        }
        if (why == null) {
            return List.of();
        }
        boolean isMeant = configuration.components("pml").includes()
                || configuration.components("btl").includes();
        boolean isByVariable = why.setting() != null && why.setting().namespace() == Namespace.UCX;
        String message = why.text() + " So the job runs on ob1"
                + (idle.isEmpty() ? "." : ", which leaves " + Listing.and(idle) + " idle.");
        Finding finding = isByVariable || (!idle.isEmpty() && !isMeant)
                ? Finding.silentlyWrong(RuleId.UCX_NOT_USED, message)
                : Finding.note(RuleId.UCX_NOT_USED, message);
        Fix fix = finding.isSerious()
                ? widened(facts, why)
                        .or(() -> facts.asFix(facts.trial().and(Map.of("pml", "ucx"))))
                        .orElse(null)
                : null;
        return List.of(Facts.blame(finding, why.setting(), null).withFix(fix));
    }

    /** Why the job does not run on the UCX that the scenario names, even where that is no fault. */
    static Optional<Finding> despiteVersion(Scenario scenario, Connection connection) {
        if (scenario.ucx() == null || connection.pml().engine() == Pml.UCX || !connection.starts()) {
            return Optional.empty();
        }
        Remark aside = connection.pml().ucxAside();
        boolean isAllowed =
                connection.sender().configuration().components("pml").allows("ucx");
        String why = aside != null
                ? aside.text()
                : isAllowed ? "Another PML has a higher priority here." : "The setting pml leaves out ucx.";
        return Optional.of(Finding.note(RuleId.UCX_NOT_USED, why + " So the job does not run on UCX."));
    }

    /** Lifts a list of transports or devices that is well formed, but keeps UCX from the RDMA ports. */
    static Optional<Fix> widened(Facts facts, Remark why) {
        Setting list = why.setting();
        if (list == null
                || !list.name().matches("(MPI_)?UCX_(TLS|NET_DEVICES)")
                || Engines.ucxRefusal(
                                facts.scenario(), facts.connection().sender().host())
                        .isPresent()) {
            return Optional.empty();
        }
        Trial lifted = facts.trial().and(Map.of(list.name(), "all"));
        return lifted.connection().pml().engine() == Pml.UCX ? facts.asFix(lifted) : Optional.empty();
    }
}
