package org.btlsim.simulator.audit.rules;

import java.util.Locale;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Value;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;

/** Finds a value that Open MPI refuses. It prints a message, keeps the default and runs on. */
record ValueRejected(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        ValueReader reader = new ValueReader(job.release());
        return job.winners()
                .filter(Entry::resolved)
                .filter(entry -> !BtlTurnedOff.covers(entry, job))
                .flatMap(entry -> reader.read(entry.name(), entry.text()) instanceof Value.Refused refused
                        ? Stream.of(report(entry, refused, job.release()))
                        : Stream.empty());
    }

    private Finding report(Entry entry, Value.Refused refused, Release release) {
        String why = StrayText.in(entry).orElse(refused.why());
        if (ParameterUnit.of(entry.name()) != ParameterUnit.OTHER
                && entry.text().matches("(?is)\\d++[kmg].*")) {
            why = "k, m and g multiply by powers of 1024, and then " + refused.why();
        }
        String message = "Open MPI refuses " + Spelling.quote(entry.text()) + " for " + entry.name() + ": " + why
                + (release.has(SettingsTrait.TYPED_VALUES) ? ". It prints a message, keeps" : ". It silently keeps")
                + " the default and runs on.";
        ValueReader reader = new ValueReader(release);
        return warning(entry, message)
                .withFix(Misreading.repaired(entry, release).stream()
                        .flatMap(text -> Stream.of(text, respelt(text)))
                        .filter(text -> !(reader.read(entry.name(), text) instanceof Value.Refused))
                        .findFirst()
                        .<Fix>map(text -> Edits.value(entry, text))
                        .orElse(new Fix.Advice("give a value that fits, or remove it")));
    }

    /** The help text of the flags has in-place, though the word is inplace. */
    private static String respelt(String text) {
        String word = text.toLowerCase(Locale.ROOT).replace(" ", "").replace("in-place", "inplace");
        if (word.matches("on|y|yes|enable")) {
            return "1";
        }
        return word.matches("off|n|no|disable") ? "0" : word;
    }
}
