package org.btlsim.simulator.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Explanation;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Something that btlsim can explain. */
public sealed interface Topic {
    /** The name of the topic {@link Btls}. */
    String BTLS = "btls";

    /** The list of all topics. */
    record Index(List<Explanation> rules, List<Explanation> parameters, List<Explanation> variables) implements Topic {}

    /** A release's bandwidth figures. */
    record Btls(Release release, List<BandwidthVerdict> verdicts, List<ListedIn2010> listOf2010) implements Topic {}

    record Rule(Explanation explanation) implements Topic {}

    /** A parameter, to be shown as the given release has it. */
    record McaParameter(ParameterFacts facts, Release release) implements Topic {}

    /** One of UCX's variables, to be shown as the given version has it. */
    record Variable(UcxVariableFacts facts, UcxVersion version) implements Topic {}

    static Topic index() {
        return new Index(Explanation.ofRules(), ParameterFacts.explained(), UcxVariableFacts.explained());
    }

    /**
     * Finds {@code btls}, a rule, a parameter or one of UCX's variables; any other name is bad input.
     *
     * @param release null for the newest that has the topic
     * @param ucx likewise
     */
    static Topic named(String name, @Nullable Release release, @Nullable UcxVersion ucx) {
        if (name.equals(BTLS)) {
            Release shown = release == null ? Release.newestWith(List.of()).orElseThrow() : release;
            return new Btls(shown, BandwidthVerdict.allOf(shown), ListedIn2010.all());
        }
        Optional<Explanation> rule = Explanation.ofRule(name);
        if (rule.isPresent()) {
            return new Rule(rule.get());
        }
        Optional<UcxVariableFacts> variable = UcxVariableFacts.of(name);
        if (variable.isPresent()) {
            List<UcxVersion> versions = variable.get().versions();
            return new Variable(variable.get(), ucx == null ? versions.get(versions.size() - 1) : ucx);
        }
        // The index lists what all BTLs share under a placeholder, and every release has tcp.
        ParameterFacts facts = ParameterFacts.of(name.replace("<btl>", "tcp")).orElseThrow(() -> unknown(name));
        return new McaParameter(facts, release == null ? facts.newest().release() : release);
    }

    private static BadInputException unknown(String name) {
        List<String> known = new ArrayList<>(List.of(BTLS));
        Explanation.ofRules().forEach(rule -> known.add(rule.name()));
        known.addAll(ParameterFacts.allNames());
        known.addAll(UcxVariableFacts.allNames());
        return new BadInputException(
                Spelling.quote(name)
                        + " is not a rule, a variable of UCX, or a btl, bml or pml parameter of a known release",
                Spelling.didYouMean(Namespace.MCA.nameOf(name), known, "btlsim explain lists the topics"));
    }
}
