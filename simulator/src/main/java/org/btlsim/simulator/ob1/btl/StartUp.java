package org.btlsim.simulator.ob1.btl;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.text.Spelling;

/** The settings that stop MPI_Init. */
public final class StartUp {
    private StartUp() {}

    public static Optional<Remark> obstacle(Rank rank, boolean underOb1) {
        Configuration configuration = rank.configuration();
        for (String framework : List.of("pml", "btl")) {
            if (configuration.components(framework).mixesNegation()) {
                return blame(rank, framework, "The " + framework + " list has a ^ after its first name.");
            }
        }
        ComponentList btls = configuration.components("btl");
        for (String name : btls.includes() ? btls.names() : List.<String>of()) {
            if (rank.release().btl(name).isEmpty()) {
                String text = "The btl list asks for " + Spelling.quote(name) + ", which Open MPI " + rank.release()
                        + " does not have.";
                return blame(rank, "btl", text);
            }
        }
        if (!underOb1) {
            return Optional.empty();
        }
        if (!btls.allows("self")) {
            return blame(rank, "btl", "The btl list leaves out self, which ob1 needs for a rank to reach itself.");
        }
        return eagerLimitTooSmall(rank);
    }

    private static Optional<Remark> eagerLimitTooSmall(Rank rank) {
        int header = rank.release().headerBytes();
        for (BtlModule module : rank.modules()) {
            Component component = module.component();
            if (component.canSend(rank.release()) && component.eagerLimit() < header) {
                String parameter = component.parameter("eager_limit");
                return blame(
                        rank,
                        parameter,
                        parameter + " is " + component.eagerLimit() + ", less than ob1's header of " + header
                                + " bytes.");
            }
        }
        return Optional.empty();
    }

    private static Optional<Remark> blame(Rank rank, String parameter, String text) {
        return Optional.of(
                new Remark(text, rank.configuration().winner(parameter).orElse(null)));
    }
}
