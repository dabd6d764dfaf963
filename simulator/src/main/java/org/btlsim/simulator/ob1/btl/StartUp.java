package org.btlsim.simulator.ob1.btl;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.startup.OpenibFault;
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
        if (ReceiveQueues.btlIn(rank.release())
                .filter(rank.selection()::isWanted)
                .isPresent()) {
            for (OpenibFault fault : OpenibFault.in(configuration)) {
                if (fault.stopsJob()) {
                    return Optional.of(new Remark("openib fails: " + fault.why() + ".", fault.setting(), fault.cure()));
                }
            }
        }
        if (!underOb1) {
            return Optional.empty();
        }
        if (!btls.allows("self")
                && rank.modules().stream().noneMatch(module -> reachesSelf(module.component(), rank))) {
            return blame(rank, "btl", "The btl list leaves out self, which ob1 needs for a rank to reach itself.");
        }
        return rank.release().has(StripingTrait.CHECKS_EAGER_LIMIT) ? eagerLimitTooSmall(rank) : Optional.empty();
    }

    private static boolean reachesSelf(Component component, Rank rank) {
        boolean can = component.kind().reachesSelf()
                && (component.buffers() == null || rank.release().has(StripingTrait.VERBS_REACHES_SELF));
        return (can || rank.configuration().isTrue(component.parameter("self"))) && component.canSend(rank.release());
    }

    private static Optional<Remark> eagerLimitTooSmall(Rank rank) {
        int header = rank.release().headerBytes();
        for (BtlModule module : rank.modules()) {
            Component component = module.component();
            if (component.canSend(rank.release()) && component.eagerLimit() < header) {
                String parameter = component.parameter("eager_limit");
                String text = parameter + " is " + component.eagerLimit() + ", less than ob1's header of " + header
                        + " bytes.";
                return blame(rank, parameter, text);
            }
        }
        return Optional.empty();
    }

    private static Optional<Remark> blame(Rank rank, String parameter, String text) {
        return Optional.of(
                new Remark(text, rank.configuration().winner(parameter).orElse(null)));
    }
}
