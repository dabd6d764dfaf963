package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.memory.MemoryBudget;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Endpoint;
import org.btlsim.simulator.striping.Job;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;

/** What Open MPI does between two ranks of a scenario, and what btlsim makes of it. Immutable. */
public final class Simulation {
    private static final List<RailRule> RULES = List.of(
            new JobCannotRun(),
            new BtlsBypassed(),
            new JobMayFail(),
            new UnitMismatch(),
            new WeightMismatch(),
            new TcpPaths(),
            new UnstripedRail(),
            new IdleRail(),
            new SettingIgnored(),
            new HardwareLimits(),
            new Assumptions());

    private final Query query;
    private final Trial trial;
    private final List<Message> messages = new ArrayList<>();
    private final List<MemoryBudget> budgets;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> verdict;

    private Simulation(Query query, Trial trial) {
        this.query = query;
        this.trial = trial;
        if (connection().carriesMessages()) {
            send(query.sizes().isEmpty() ? sweep().sizes(1) : query.sizes());
        }
        Facts facts = new Facts(trial, splitsToCheck());
        RULES.forEach(rule -> findings.addAll(rule.check(facts)));
        budgets = budgets(facts);
        budgets.forEach(budget -> findings.addAll(budget.findings()));
        findings.sort(Comparator.comparing(Finding::severity));
        verdict = new Verdict(facts, findings).paragraphs();
    }

    @Internal
    public static Simulation of(Scenario scenario, Query query) {
        return of(scenario, query, Sweep.LARGE);
    }

    static Simulation of(Scenario scenario, Query query, Size large) {
        return new Simulation(query, query.workload(scenario, large).tryWith(Map.of()));
    }

    private void send(List<Size> sizes) {
        Job job = connection().newJob();
        for (Size size : sizes) {
            job = query.isSequence() ? job : connection().newJob();
            messages.add(new Message(job.send(size, query.datatype()), trial.timing()));
        }
    }

    /** The sweep stands for all messages, so it also covers the hazards that only a later one meets. */
    private List<Split> splitsToCheck() {
        List<Split> splits = new ArrayList<>();
        messages.forEach(message -> splits.add(message.split()));
        if (query.sizes().isEmpty() && !messages.isEmpty()) {
            sweep().ranges().forEach(range -> splits.addAll(longRun(range.to()).cycle()));
        }
        return splits;
    }

    private static List<MemoryBudget> budgets(Facts facts) {
        Map<String, MemoryBudget> byGroup = new LinkedHashMap<>();
        for (Endpoint side : facts.sides()) {
            HostGroup group = side.rank().host().group();
            long openib = side.rank().modules().stream()
                    .filter(module -> module.component().name().equals("openib"))
                    .count();
            MemoryBudget.of(facts.scenario(), group, facts.usesBtls() ? (int) openib : 0)
                    .ifPresent(budget -> byGroup.putIfAbsent(group.names().get(0), budget));
        }
        return List.copyOf(byGroup.values());
    }

    /** A few sentences: whether the job runs, how much of the rails it uses, and why not more. */
    public List<String> verdict() {
        return List.copyOf(verdict);
    }

    /** False if the job cannot start, or its two ranks have no path. */
    public boolean runs() {
        boolean underOb1 = connection().pml().outcome() != PmlChoice.Outcome.RIVAL;
        return connection().obstacle().isEmpty() && (connection().hasPath() || !underOb1);
    }

    /** Whether splits of this BTL and release series were checked against real jobs, and not only read from source. */
    public boolean isRecorded() {
        return connection().isRecorded();
    }

    /** The sender's rails, in kernel order. */
    public List<RailView> rails() {
        return RailView.of(connection(), connection().sender());
    }

    public List<RailView> receiverRails() {
        return RailView.of(connection(), connection().receiver());
    }

    /** In the query's order. Empty if the job does not run, or runs under another PML than ob1. */
    public List<Message> messages() {
        return Collections.unmodifiableList(messages);
    }

    /** Errors first, then warnings, then notes. */
    public List<Finding> findings() {
        return Collections.unmodifiableList(findings);
    }

    @Internal
    public Query query() {
        return query;
    }

    @Internal
    public Scenario scenario() {
        return trial.workload().scenario();
    }

    @Internal
    public Trial trial() {
        return trial;
    }

    @Internal
    public Connection connection() {
        return trial.connection();
    }

    @Internal
    public List<MemoryBudget> budgets() {
        return budgets;
    }

    /** False if there are no messages, or their bytes depend on an unknown rate. */
    @Internal
    public boolean knowsSplits() {
        return !messages.isEmpty() && connection().knowsWeights();
    }

    /** Up to 64 MiB or the largest size asked for. Needs a path. */
    @Internal
    public Sweep sweep() {
        Size largest = query.sizes().stream().reduce(Sweep.LARGE, (a, b) -> a.compareTo(b) >= 0 ? a : b);
        return new Sweep(connection(), query.datatype(), largest);
    }

    /** Needs a path. */
    @Internal
    public LongRun longRun(Size size) {
        return trial.large()
                .filter(run -> run.size().equals(size))
                .orElseGet(() -> LongRun.of(connection(), size, query.datatype()));
    }
}
