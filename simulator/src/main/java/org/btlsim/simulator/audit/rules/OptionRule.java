package org.btlsim.simulator.audit.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.LaunchLine.Option;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.MpirunOption;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** A rule on mpirun's own options. Other MPIs have an mpirun too, and their lines are passed over. */
interface OptionRule extends SettingsRule {
    /** Those of Intel MPI, MPICH, PALS, Platform MPI, Spectrum MPI and Fujitsu MPI that Open MPI never had. */
    Set<String> OF_OTHER_MPIS = Set.of(("ppn perhost genv genvall genvlist genvnone env envall envlist envnone f hosts"
                    + " launcher bootstrap iface rr l print-rank-map prepend-rank binding configfile check_mpi trace"
                    + " cpu-bind depth gpu aff prot tcp TCP ibv IBV pami pami_noib mxm async hcoll HCOLL disable_gpu_hooks"
                    + " e std stdout stderr stdout-proc stderr-proc of of-proc ofout oferr vcoordfile")
            .split(" ", 0));

    Pattern OTHER_MPI =
            Pattern.compile("(?i)mpich|mvapich|intel.?mpi|oneapi.mpi|\\bii?mpi|\\bmpt\\b|spectrum|parastation");

    /** MPICH has -bind-to and -map-by too, with values such as core:4 and user:0,2. */
    Pattern HYDRA_PLACEMENT = Pattern.compile("(?:bind-to|map-by) (?:rr|user:.*|gpu.*|(?!ppr)\\w++:[\\d$].*)");

    /** The options are in their order, and all of them are mpirun's. */
    Stream<Finding> check(List<Option> options, Setup setup);

    @Override
    default Stream<Finding> check(Setup setup) {
        return setup.release().has(SettingsTrait.EVERY_NAME_IS_KNOWN)
                ? setup.sources().stream()
                        .flatMap(source -> source.launches().stream())
                        .filter(OptionRule::mayBeOpenMpi)
                        .flatMap(launch -> check(certain(launch, setup.release()), setup))
                : Stream.empty();
    }

    private static boolean mayBeOpenMpi(Launch launch) {
        String launcher = launch.line().launcher();
        if (launch.options().isEmpty() || launch.isBySrun() || launcher.equals("prterun")) {
            return false;
        }
        return hasMca(launch.options())
                || (!launcher.isEmpty()
                        && launch.options().stream().noneMatch(OptionRule::isOfOtherMpi)
                        && launch.software().modules().stream().noneMatch(OTHER_MPI.asPredicate()));
    }

    private static boolean isOfOtherMpi(Option option) {
        return OF_OTHER_MPIS.contains(option.word())
                || HYDRA_PLACEMENT.matcher(option.word() + " " + option.value()).matches();
    }

    /** Only Open MPI, and what is made from it, has these. */
    static boolean hasMca(List<Option> options) {
        return options.stream().anyMatch(option -> option.word().endsWith("mca"));
    }

    /** What follows an option that no release has may be the program's, as that one may take no value. */
    private static List<Option> certain(Launch launch, Release release) {
        List<Option> options = new ArrayList<>();
        for (Option option : launch.options()) {
            if (!option.isCertain() || option.word().isEmpty()) {
                break;
            }
            options.add(option);
            Optional<MpirunOption> listed = MpirunOption.named(option.word());
            if (option.arguments().isEmpty()
                    && listed.filter(MpirunOption::takesValue).isPresent()) {
                // The next word looks like an option, but is this one's value.
                break;
            }
            if (listed.isEmpty()
                    && !option.arguments().isEmpty()
                    && MpirunOption.readAs(option.word(), release)
                            .filter(MpirunOption::takesValue)
                            .isEmpty()) {
                break;
            }
        }
        return options;
    }

    default Finding refused(Option option, String message) {
        return Finding.willNotStart(id(), message).withParameter(option.name()).at(option.place());
    }

    default Finding note(Option option, String message) {
        return Finding.note(id(), message).withParameter(option.name()).at(option.place());
    }
}
