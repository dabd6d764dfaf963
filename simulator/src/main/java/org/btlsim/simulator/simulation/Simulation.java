package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.simulator.application.Application;
import org.btlsim.simulator.application.Expectations;
import org.btlsim.simulator.application.Observation;
import org.btlsim.simulator.engine.Engine;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.memory.MemoryBudget;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Evidence;
import org.btlsim.simulator.striping.Job;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** What Open MPI does between two ranks of a scenario, and what btlsim makes of it. Immutable. */
public final class Simulation {

    private final Query query;
    private final Engine engine;
    private final Trial trial;
    private final List<Message> messages = new ArrayList<>();
    private final List<MemoryBudget> budgets;
    private final List<Finding> findings = new ArrayList<>();
    private final Verdict verdict;
    private final @Nullable Application application;
    private final @Nullable Observation observation;

    Simulation(Scenario scenario, Query query, Size large, boolean bothWays) {
        this.query = query;
        Host from = query.sender(scenario);
        Host to = query.receiver(scenario);
        Timing timing = Engines.timing(Engines.connect(scenario, from, to));
        trial = new Trial(Engines.workload(scenario, from, to, query.datatype(), large), Map.of(), timing);
        engine = Engines.of(trial.connection().pml());
        if (connection().carriesMessages()) {
            send(query.sizes().isEmpty() ? sweep().sizes(1) : query.sizes());
        }
        Direction there = Direction.judged(trial, splitsToCheck());
        Facts facts = there.facts();
        findings.addAll(there.findings());
        budgets = budgets(facts);
        budgets.forEach(budget -> findings.addAll(budget.findings()));
        Direction back = bothWays ? trial.wayBack().map(this::judgeWayBack).orElse(null) : null;
        findings.sort(Comparator.comparing(Finding::severity));
        verdict = new Verdict(new Direction(facts, List.copyOf(findings)), back);
        application =
                query.profile().map(profile -> Application.of(profile, facts)).orElse(null);
        observation = query.counters().isEmpty() ? null : observe(facts, application);
        application().ifPresent(known -> findings.addAll(known.findings()));
        observation().ifPresent(known -> findings.addAll(known.findings()));
        findings.sort(Comparator.comparing(Finding::severity));
    }

    private Observation observe(Facts facts, @Nullable Application recorded) {
        Host sender = connection().sender().host();
        Expectations expectations = new Expectations(
                trial,
                recorded == null ? null : recorded.layout(),
                query.sizes().isEmpty() ? List.of(large()) : query.sizes(),
                (scenario, to) -> Engines.connect(scenario, sender, to));
        return Observation.of(query.counters().get(0), query.counters().get(1), facts, expectations);
    }

    @Internal
    public static Simulation of(Scenario scenario, Query query) {
        return new Simulation(scenario, query, Sweep.LARGE, /* bothWays= */ true);
    }

    /** For a caller that looks at the way back by itself. */
    @Internal
    public static Simulation oneWay(Scenario scenario, Query query) {
        return new Simulation(scenario, query, Sweep.LARGE, /* bothWays= */ false);
    }

    /** Adds the faults that show only from the receiver to the sender. Sizes that were asked for go one way. */
    private Direction judgeWayBack(Trial reversed) {
        boolean isSweep = query.sizes().isEmpty();
        Direction back = Direction.judged(reversed, isSweep ? everyProtocol(reversed.connection()) : List.of());
        Set<RuleId> known =
                findings.stream().filter(Finding::isSerious).map(Finding::id).collect(Collectors.toSet());
        for (Finding finding : back.findings()) {
            if (finding.isSerious() && !known.contains(finding.id())) {
                findings.add(finding.withMessage("On the way back, " + back.name() + ": " + finding.message()));
            }
        }
        return back;
    }

    private List<Split> everyProtocol(Connection direction) {
        return new Sweep(direction, query.datatype(), Sweep.LARGE)
                .ranges().stream()
                        .flatMap(range -> LongRun.of(direction, range.to(), query.datatype()).cycle().stream())
                        .toList();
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
            splits.addAll(everyProtocol(connection()));
        }
        return splits;
    }

    private List<MemoryBudget> budgets(Facts facts) {
        Map<String, MemoryBudget> byGroup = new LinkedHashMap<>();
        for (Side side : facts.connection().sides()) {
            HostGroup group = side.host().group();
            MemoryBudget.of(facts.scenario(), group, facts.connection().starts() ? engine.modulesWithQueues(side) : 0)
                    .ifPresent(budget -> byGroup.putIfAbsent(group.names().get(0), budget));
        }
        return List.copyOf(byGroup.values());
    }

    /** A few sentences: whether the job runs, how much of the rails it uses, and why not more. */
    public List<String> verdict() {
        List<String> onJob = new ArrayList<>();
        application().map(Application::summary).ifPresent(onJob::add);
        observation().ifPresent(counted -> onJob.add(counted.agrees() ? onJob.size() : 0, counted.summary()));
        return verdict.paragraphs(onJob);
    }

    /** False if the job cannot start, or its two ranks have no path under the PML that would probably carry it. */
    public boolean runs() {
        return connection().obstacle().isEmpty()
                && !connection().isCutOff()
                && (connection().hasPath()
                        || !connection().pml().isModelled()
                        || connection().pml().isInDoubt());
    }

    /** Whether splits of this BTL and release series were checked against real jobs, and not only read from source. */
    public boolean isRecorded() {
        return connection().evidence() != Evidence.FROM_SOURCE;
    }

    /** The sender's rails, in kernel order. */
    public List<RailView> rails() {
        return RailView.of(connection(), connection().sender());
    }

    public List<RailView> receiverRails() {
        return RailView.of(connection(), connection().receiver());
    }

    /** In the query's order. Empty if the job does not run, or runs under another PML than ob1 or ucx. */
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

    /** Empty without a profile. */
    @Internal
    public Optional<Application> application() {
        return Optional.ofNullable(application);
    }

    /** Empty without counters. */
    @Internal
    public Optional<Observation> observation() {
        return Optional.ofNullable(observation);
    }

    /** The UCX that carries the job; empty under any other engine. */
    @Internal
    public Optional<UcxVersion> ucx() {
        return scenario().ucxUnder(List.of(connection().pml().engine()));
    }

    /** Why the scenario's choice of a library changes nothing; empty if it counts, or none was made. */
    @Internal
    public Optional<Finding> unusedLibrary() {
        return UcxNotUsed.despiteVersion(scenario(), connection());
    }

    /** The names of the settings that steer the engine on the sender. */
    @Internal
    public List<String> usefulSettings() {
        return engine.usefulSettings(connection().sender());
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
    public Timing timing() {
        return trial.timing();
    }

    /** The size that verdicts and fixes are judged on. */
    @Internal
    public Size large() {
        return trial.workload().large();
    }

    /** How the engine came to the split of one of the messages. */
    @Internal
    public List<String> steps(Message message) {
        return engine.steps(connection(), message.split());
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
