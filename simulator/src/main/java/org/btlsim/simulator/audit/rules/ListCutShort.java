package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.text.Spelling;

/** Finds a list whose rest never arrives, because a blank or a scheduler's own comma ends the value. */
record ListCutShort(@Override RuleId id) implements SettingsRule {
    private static final Pattern REST =
            Pattern.compile("(,|\\h++)(\\^?([\\w.:/-]++)(?:,[a-z\\d][\\w.:/-]*+(?!=))*+)(?!=)");

    /** Any other word may be the program, or a variable that is passed on. */
    private static final Pattern DEVICE_OR_TRANSPORT = Pattern.compile(
            "lo|(?:eth|en|em|ib|bond|br|docker|virbr|hsn|mlx|hfi)[a-z]*+\\d.*|[\\d.]++/\\d++|self|sh?m|tcp|(?:rc|ud|dc|cuda)(?:_\\w++)?");

    private static final Pattern LISTS_DEVICES = Pattern.compile(".*_if_(?:in|ex)clude|UCX_(?:NET_DEVICES|TLS)");

    private static final Fix CLOSE_UP = new Fix.Advice("write the list with commas, and without blanks");

    private record Slot(Optional<Place> place, Optional<String> parameter) {
        static Slot of(Finding finding) {
            return new Slot(finding.place(), finding.parameter());
        }
    }

    /** To mend the part before the blank would leave the rest of the list standing as the program. */
    static List<Finding> withoutOtherFixes(List<Finding> findings) {
        Set<Slot> cut = findings.stream()
                .filter(finding -> finding.cure().equals(Optional.of(CLOSE_UP)))
                .map(Slot::of)
                .collect(Collectors.toSet());
        return findings.stream()
                .map(finding -> cut.contains(Slot.of(finding)) ? finding.withFix(CLOSE_UP) : finding)
                .toList();
    }

    @Override
    public Stream<Finding> check(Setup setup) {
        return Stream.of(Namespace.MCA, Namespace.UCX)
                .flatMap(setup::written)
                .flatMap(entry -> check(entry, setup).stream());
    }

    private Optional<Finding> check(Entry entry, Setup setup) {
        Span value = entry.setting().spans().value();
        String line = setup.lineAt(entry.place());
        if (value == null || value.line() != entry.place().line() || value.endColumn() > line.length()) {
            return Optional.empty();
        }
        Matcher rest = REST.matcher(line).region(value.endColumn() - 1, line.length());
        if (!rest.lookingAt() || !isItem(rest.group(3), entry.name(), setup)) {
            return Optional.empty();
        }
        String message = " ends the value, so " + entry.name() + " is just " + Spelling.quote(entry.text())
                + ", without " + Spelling.quote(rest.group(2)) + ".";
        if (!rest.group(1).equals(",")) {
            // A program may be named like a device, but hardly like a BTL.
            return Optional.of(warning(entry, "The blank" + message).withFix(CLOSE_UP))
                    .filter(finding ->
                            entry.text().matches("|.*,") || entry.name().equals("btl"));
        }
        String whole = Syntax.SHELL.write(entry.namespace(), entry.name(), entry.text() + rest.group());
        return Optional.of(warning(entry, "In a list of variables a comma" + message)
                        .withAdvice("take it out of this list, and write before the launch: " + whole))
                .filter(finding -> entry.syntax() == Syntax.COMMA_LIST || line.matches("#(SBATCH|PBS)\\h.*"));
    }

    private static boolean isItem(String word, String parameter, Setup setup) {
        return LISTS_DEVICES.matcher(parameter).matches()
                ? DEVICE_OR_TRANSPORT.matcher(word).matches()
                : new Catalogue(setup).components(parameter).contains(word);
    }
}
