package org.btlsim.simulator.audit.rules;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.Value;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.release.Parameter;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A value that Open MPI accepts, but not as it was written.
 *
 * @param shown what it makes of the text, in words
 * @param why a clause
 */
public record Misreading(String shown, String why) {
    private static final Pattern NUMBER = Pattern.compile("(?s)\\s*+([-+]?+)(0[xX]\\p{XDigit}++|\\d++)(.*)");

    private static final Pattern SPACED_ITEM = Pattern.compile(";\\h++");

    static Optional<Misreading> of(Entry entry, Release release) {
        Optional<Parameter> parameter = release.parameters().find(entry.name());
        if (entry.resolved() && EnvList.is(entry.setting())) {
            return StrayText.in(entry)
                    .or(() -> Optional.of("a blank after a semicolon is part of the next name")
                            .filter(why -> SPACED_ITEM.matcher(entry.text()).find()))
                    .map(why -> new Misreading(Spelling.quote(entry.text()), why));
        } else if (!entry.resolved() || parameter.isEmpty()) {
            return Optional.empty();
        }
        Value value = new ValueReader(release).read(entry.name(), entry.text());
        if (value instanceof Value.Whole whole && isNumber(parameter.get().type())) {
            String shown = whole.shown() + ParameterUnit.of(entry.name()).unit();
            return Optional.ofNullable(slipIn(entry, whole, release)).map(why -> new Misreading(shown, why));
        }
        return value instanceof Value.Text && parameter.get().type() == Parameter.Type.STRING
                ? StrayText.in(entry).map(why -> new Misreading(Spelling.quote(entry.text()), why))
                : Optional.empty();
    }

    /** Whether a value is known, and means to Open MPI what it seems to. */
    public static boolean isReadAsWritten(Entry entry, Release release) {
        return entry.resolved() && of(entry, release).isEmpty();
    }

    static boolean isNumber(Parameter.Type type) {
        return switch (type) {
            case INT, UINT, LONG, ULONG, SIZE_T -> true;
            case BOOL, AUTO_BOOL, ENUM, FLAGS, STRING, SYNONYM -> false;
        };
    }

    private static @Nullable String slipIn(Entry entry, Value.Whole value, Release release) {
        String text = StrayText.withoutComment(entry.text());
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return text.matches("false|no") ? null : withoutDigits(entry, text);
        }
        String digits = number.group(2);
        if (digits.matches("0\\d++") && !digits.matches("0++[1-7]?")) {
            return "a leading 0 makes a number octal";
        }
        boolean isTyped = release.has(SettingsTrait.TYPED_VALUES);
        String slip = slipAfterDigits(number.group(3), ParameterUnit.of(entry.name()), isTyped);
        boolean wasCut = !isTyped
                && digits.matches("[1-9]\\d++")
                && !value.shown().equals(number.group(1).replace("+", "") + digits);
        return slip == null && wasCut ? "this release cuts a number to 32 bits" : slip;
    }

    private static String withoutDigits(Entry entry, String text) {
        return StrayText.without(entry).equals(text) || !entry.syntax().isParameterFile()
                ? "text that does not start with a digit counts as 0"
                : "quotes in a file are part of the value, which then does not start with a digit";
    }

    private static @Nullable String slipAfterDigits(String rest, ParameterUnit measure, boolean knowsSuffixes) {
        if (rest.isEmpty()) {
            return null;
        } else if (rest.matches("(?s)[.,]\\d.*")) {
            return "the digits end at the " + Spelling.quote(rest.substring(0, 1));
        }
        boolean hasSuffix = rest.matches("(?is)[kmg].*");
        if (hasSuffix && knowsSuffixes) {
            return measure == ParameterUnit.OTHER ? null : "k, m and g multiply by powers of 1024, whatever the unit";
        } else if (rest.matches("[\\s;.,]*+") || measure.isOwnUnit(rest.strip())) {
            return null;
        }
        return hasSuffix ? "this release knows no suffixes" : "everything after the digits is ignored";
    }

    /** The text that would have the value that seems meant. */
    static Optional<String> repaired(Entry entry, Release release) {
        String meant = StrayText.without(entry);
        if (EnvList.is(entry.setting())) {
            return Optional.of(SPACED_ITEM.matcher(meant).replaceAll(";"));
        }
        if (!isNumber(release.parameters().find(entry.name()).orElseThrow().type())) {
            return Optional.of(meant);
        }
        return meant.matches("(?i)true|yes|on")
                ? Optional.of("1")
                : ParameterUnit.of(entry.name()).plain(meant);
    }
}
