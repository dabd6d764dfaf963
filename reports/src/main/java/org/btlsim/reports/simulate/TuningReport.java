package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.application.Application;
import org.btlsim.simulator.fabric.pairs.HostPairs;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Tuning;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Mix;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** Turns the result of a search for settings into a report. */
public final class TuningReport {
    private static final double NOTICEABLE_GAIN = 1.01;

    private TuningReport() {}

    public static Report of(Tuning tuning) {
        Comparison comparison = new Comparison(
                new Comparison.Contender("Before", tuning.before()), new Comparison.Contender("After", tuning.after()));
        HostPairs others = new HostPairs(tuning.before().scenario());
        List<String> verdict = new ArrayList<>(others.harmOf(tuning).stream().toList());
        verdict.addAll(verdict(tuning));
        others.scopeOfTuning().ifPresent(verdict::add);
        return Report.of(
                        () -> document(tuning, verdict, comparison),
                        json -> json.object("mca", mca -> tuning.fix().mca().forEach(mca::text))
                                .object("env", env -> tuning.variables().forEach(env::text))
                                .texts("verdict", verdict)
                                .object("before", fields -> SimulationData.write(fields, tuning.before()))
                                .object("after", fields -> SimulationData.write(fields, tuning.after()))
                                .findings(tuning.after().findings()))
                .withData(comparison::data)
                .withAppendix(page -> ApplicationSection.addHowToRecord(page, tuning.before()));
    }

    private static Document document(Tuning tuning, List<String> verdict, Comparison comparison) {
        Simulation before = tuning.before();
        Map<String, String> found = tuning.fix().all();
        Document.Builder page = Document.titled(before.scenario().name());
        SimulationReport.subtitle(before).forEach(page::subtitle);
        verdict.forEach(page::verdict);
        if (found.isEmpty()) {
            ApplicationSection.of(before).ifPresent(section -> section.addTo(page));
            RailTables.addTo(page, before);
            ThroughputSection.of(before).ifPresent(section -> page.table(section.table()));
            page.findings(Repeats.folded(before.findings()));
            SimulationCharts.addTo(page, before);
            return page.build();
        }
        Table.Builder settings = Table.builder().left("Setting", "Value", "What it does");
        Map<String, String> purposes = tuning.advice().purposes();
        found.forEach((name, value) -> settings.row(name, value, purposes.getOrDefault(name, "")));
        page.table(settings.build()).code("mpirun " + tuning.fix().launchOptions() + " ...");
        besideList(tuning).ifPresent(page::paragraph);
        outranking(tuning).ifPresent(page::paragraph);
        comparison.addTables(page);
        page.findings("With these settings", Repeats.folded(tuning.after().findings()));
        comparison.addCharts(page);
        return page.build();
    }

    private static Optional<String> besideList(Tuning tuning) {
        Configuration settings = tuning.before().connection().sender().configuration();
        return settings.winner(EnvList.NAME)
                .filter(list ->
                        !tuning.variables().isEmpty() && !settings.release().has(SettingsTrait.PRRTE_LAUNCHER))
                .map(list -> "This mpirun refuses -x beside the " + EnvList.NAME + " at " + list.place()
                        + ", so put the variables in that list instead.");
    }

    /** Flags beat every setting but the override file's. A parameter file does not. */
    private static Optional<String> outranking(Tuning tuning) {
        List<String> stronger = tuning.replaced().stream()
                .filter(setting -> setting.layer().compareTo(Layer.USER_FILE) > 0
                        && setting.place().hasLine())
                .map(setting -> setting.name() + " at " + setting.place())
                .toList();
        return stronger.isEmpty()
                ? Optional.empty()
                : Optional.of("To use " + (tuning.variables().isEmpty() ? "a parameter file" : "ucx.conf")
                        + " instead, remove what would beat it: " + String.join(", ", stronger) + ".");
    }

    private static List<String> verdict(Tuning tuning) {
        Trial before = tuning.before().trial();
        Trial after = tuning.after().trial();
        double backBefore = before.wayBack().map(Trial::mbps).orElse(0.0);
        double backAfter = after.wayBack().map(Trial::mbps).orElse(0.0);
        boolean helpsWayBack = backAfter > NOTICEABLE_GAIN * backBefore;
        List<String> freed = before.reservedRailsInUse().stream()
                .filter(rail -> !after.reservedRailsInUse().contains(rail))
                .map(Rail::name)
                .toList();
        List<String> verdict = new ArrayList<>(tuning.after().verdict());
        // A rival PML is said first, since under it none of the settings would count.
        int at = before.connection().pml().isInDoubt() ? 1 : 0;
        if (before.throughput().isEmpty()) {
            Connection connection = before.connection();
            String fate = !connection.starts()
                    ? "cannot start"
                    : connection.hasPath() ? "may hang" : "has no path over these rails";
            verdict.add(
                    tuning.fix().all().isEmpty()
                            ? "So there is nothing to tune."
                            : "Without what is set below, the job " + fate + ".");
        } else if (tuning.mix().isPresent()) {
            if (!tuning.fix().all().isEmpty()) {
                // Its times are for two of the hosts, and would read as those before tuning.
                tuning.after().application().map(Application::summary).ifPresent(verdict::remove);
            }
            verdict.add(at, forApplication(tuning, tuning.mix().get()));
        } else if (tuning.fix().all().isEmpty()) {
            boolean passesOverUcx = RuleId.UCX_NOT_USED.isIn(tuning.before().findings());
            String engine = before.connection().pml().simulated();
            verdict.add((passesOverUcx ? "While " + engine + " carries the job, no" : "No")
                    + " setting makes them faster without slowing short messages or the host's other ranks,"
                    + " or risking a hang; "
                    + Numbers.count(tuning.advice().trials(), "configuration") + " simulated.");
        } else if (before.isSafe()
                && after.mbps() < NOTICEABLE_GAIN * before.mbps()
                && !helpsWayBack
                && freed.isEmpty()) {
            verdict.add(
                    "No setting makes them noticeably faster. What follows corrects a mistake that does not slow them.");
        } else {
            String count = Numbers.count(tuning.fix().all().size(), "setting");
            verdict.add(
                    at,
                    "With " + count + (freed.isEmpty() ? "," : ", MPI keeps off " + Listing.and(freed) + ", and")
                            + " messages of " + before.workload().large() + change(before.mbps(), after.mbps())
                            + (helpsWayBack ? ", and on the way back" + change(backBefore, backAfter) : "")
                            + (before.isSafe() ? "." : ", and no longer risk a hang or crash."));
        }
        return verdict;
    }

    private static String change(double fromMbps, double toMbps) {
        String from = Bandwidth.ofMbps(fromMbps).toString();
        String to = Bandwidth.ofMbps(toMbps).toString();
        return from.equals(to) ? " stay at " + to : " go from " + from + " to " + to;
    }

    private static String forApplication(Tuning tuning, Mix mix) {
        Trial before = tuning.before().trial();
        Trial after = tuning.after().trial();
        String messages = "the " + Size.ofBytes(Math.round(mix.bytes())).toRoundedString()
                + " that the application sends between its hosts";
        if (tuning.fix().all().isEmpty()) {
            return "No setting speeds up " + messages + " without slowing short messages or risking a hang; "
                    + Numbers.count(tuning.advice().trials(), "configuration") + " simulated.";
        }
        Optional<Time> old = mix.timeBothWays(before);
        Optional<Time> tuned = mix.timeBothWays(after);
        String count = Numbers.count(tuning.fix().all().size(), "setting");
        if (old.isEmpty()
                || tuned.isEmpty()
                || (before.isSafe()
                        && old.get().seconds() < NOTICEABLE_GAIN * tuned.get().seconds())) {
            return "No setting noticeably speeds up " + messages + ". What follows corrects another mistake.";
        }
        return "With " + count + ", " + messages + " take " + tuned.get() + " in place of " + old.get()
                + ", one message after another" + (before.isSafe() ? "." : ", and no longer risk a hang or crash.")
                + (after.isAsFastAs(before)
                        ? ""
                        : " Large messages fall from " + Bandwidth.ofMbps(before.mbps()) + " to "
                                + Bandwidth.ofMbps(after.mbps()) + ", so keep these settings to this application.");
    }
}
