package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.setup.LaunchLine.Option;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.MpirunOption;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.ShellWords;
import org.btlsim.simulator.text.Spelling;

/** Finds an option that the release's mpirun lacks, or does not take in that spelling. */
record UnknownOption(@Override RuleId id) implements OptionRule {
    /** PRRTE renames these before it parses the line, and finds them only as whole words with two dashes. */
    private static final List<String> RENAMED_BY_PRRTE = List.of("map-by", "rank-by", "bind-to", "runtime-options");

    @Override
    public Stream<Finding> check(List<Option> options, Setup setup) {
        return options.stream()
                .flatMap(option -> (isKnown(option, setup.release())
                                ? misspelt(option, setup)
                                : unknown(option, OptionRule.hasMca(options), setup.release()))
                        .stream());
    }

    private static boolean isKnown(Option option, Release release) {
        String word = option.word();
        // ORTE takes -vq for -v -q.
        return MpirunOption.readAs(word, release).isPresent()
                || (!release.has(SettingsTrait.PRRTE_LAUNCHER)
                        && !option.name().startsWith("--")
                        && word.chars()
                                .allMatch(letter -> MpirunOption.readAs(Character.toString(letter), release)
                                        .isPresent()));
    }

    private Optional<Finding> misspelt(Option option, Setup setup) {
        Release release = setup.release();
        boolean isPrrte = release.has(SettingsTrait.PRRTE_LAUNCHER);
        boolean isExact =
                release.has(SettingsTrait.PLACEMENT_NEEDS_TWO_DASHES) && RENAMED_BY_PRRTE.contains(option.word());
        String mpirun = "The mpirun of " + release;
        Span name = option.spans().name();
        if (name != null && (isExact || !isPrrte) && setup.lineAt(name.place()).startsWith("=", name.endColumn() - 1)) {
            String spelling = isExact ? "--" + option.word() : option.name();
            Span withSign = name.part(0, name.endColumn() - name.column() + 1);
            return Optional.of(
                    refused(option, mpirun + " takes the value of " + option.name() + " as the next word, not after =.")
                            .withFix(Edits.text(withSign, spelling + " ", written(spelling, option))));
        } else if (isExact && !option.name().startsWith("--")) {
            String message = mpirun + " no longer reads " + option.name() + " with one dash, as it did up to 5.0.9.";
            return Optional.of(refused(option, message).withFix(respelt(option, "-" + option.name(), true)));
        } else if (isPrrte && option.name().matches("--[A-MO-Za-mo-wyz]")) {
            return Optional.of(refused(option, mpirun + " takes -" + option.word() + " only with one dash.")
                    .withFix(respelt(option, "-" + option.word(), true)));
        }
        return Optional.empty();
    }

    private Optional<Finding> unknown(Option option, boolean isOpenMpi, Release release) {
        String word = option.word();
        String lacks = "The mpirun of " + release + " has no option " + Spelling.quote(option.name()) + ".";
        Optional<MpirunOption> real = MpirunOption.named(word);
        if (word.matches("(prte|pmix)mca") && McaNames.isPointToPoint(option.value())) {
            // That one is reported as a setting.
            return Optional.empty();
        } else if (word.equals("display-topo")) {
            String message = "The mpirun of " + release + " takes the word after " + option.name() + " for a host.";
            return Optional.of(refused(option, message).withAdvice("write --display topo=HOST"));
        } else if (real.isPresent()) {
            String instead = real.get().instead();
            return Optional.of(refused(option, lacks + Catalogue.whereItExists(other -> other.has(real.get())))
                    .withFix(instead.isEmpty() ? new Fix.Advice("remove it") : respelt(option, instead, true)));
        } else if (!option.resolved() && option.arguments().isEmpty()) {
            return Optional.empty();
        }
        if (word.matches("np\\d+")) {
            return Optional.of(refused(option, lacks + " The number of ranks is a word of its own.")
                    .withFix(respelt(option, "-np " + word.substring("np".length()), true)));
        }
        Optional<String> meant = Optional.of(word)
                .filter(typed -> typed.length() > 3 && typed.length() < 100 && !OF_OTHER_MPIS.contains(typed))
                .flatMap(typed -> Spelling.nearest(typed, MpirunOption.words(release)));
        if (meant.isPresent()) {
            return Optional.of(refused(option, lacks + " Did you mean --" + meant.get() + "?")
                    .withFix(respelt(
                            option, "--" + meant.get(), Spelling.isPlainSlip(word, MpirunOption.words(release)))));
        }
        return Optional.of(
                isOpenMpi && !OF_OTHER_MPIS.contains(word)
                        ? refused(option, lacks).withAdvice("remove it")
                        : note(option, lacks + " It is taken to be for another MPI, or a vendor's build."));
    }

    private static Fix respelt(Option option, String name, boolean isOnlyCure) {
        Span span = option.spans().name();
        return span == null
                ? new Fix.Advice("write " + name)
                : Edits.text(span, name, written(name, option)).onlyCureIf(isOnlyCure);
    }

    private static String written(String name, Option option) {
        // A misspelt switch was read with the next word for its value.
        if (MpirunOption.named(name.replaceFirst("^-+", ""))
                .filter(known -> !known.takesValue())
                .isPresent()) {
            return name;
        }
        return option.arguments().stream()
                .map(argument -> " " + ShellWords.quote(argument))
                .reduce(name, String::concat);
    }
}
