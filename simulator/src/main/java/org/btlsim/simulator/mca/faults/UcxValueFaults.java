package org.btlsim.simulator.mca.faults;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxValue;
import org.btlsim.simulator.mca.UcxValueReader;
import org.btlsim.simulator.release.UcxVariable;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** Finds a value that UCX refuses, or reads as something other than what was written. */
record UcxValueFaults(Setting setting, UcxVariable variable, UcxVersion version, ComponentList pml) {
    /** The rate of a link, which is always decimal when people write it. */
    private static final Pattern BITS =
            Pattern.compile("(?<![\\w.])(\\d{1,9}(?:\\.\\d{1,9})?)\\s*([KMGT])b(?:ps|/s|s)");

    /** What may follow a number without changing its meaning: blanks, a comment, a zero fraction, "ytes" or "times". */
    private static final Pattern HARMLESS_END = Pattern.compile("(?is)(?:\\.0*|ytes?|x|ec)?\\s*(?:#.*)?");

    Optional<UcxFault> first() {
        UcxValue value = read(setting.text());
        if (value instanceof UcxValue.Invalid invalid) {
            return Optional.of(refused(invalid));
        } else if (value instanceof UcxValue.Items items) {
            return new UcxListFaults(setting, version, pml).of(variable, items);
        }
        return cutShort(value).or(this::binaryRate).or(() -> unusable(value));
    }

    private UcxValue read(String text) {
        return new UcxValueReader(version).read(variable, text);
    }

    private UcxFault refused(UcxValue.Invalid invalid) {
        String message = "UCX " + version + " refuses " + Spelling.quote(setting.text()) + " for " + setting.name()
                + ", which takes " + invalid.expected() + ".";
        UcxFault fault = switch (variable.readBy()) {
            case UCP -> UcxFault.stopping(RuleId.VALUE_REJECTED, message, pml);
            case UCT ->
                UcxFault.warning(
                        RuleId.VALUE_REJECTED, message + " UCX does not start if it opens a transport that reads it.");
            case UCS -> UcxFault.warning(RuleId.VALUE_REJECTED, message + " It keeps the default and runs on.");
        };
        return mended(fault);
    }

    private UcxFault mended(UcxFault fault) {
        return UcxRespelling.of(variable, setting.text())
                .filter(guess -> !(read(guess.text()) instanceof UcxValue.Invalid))
                .findFirst()
                .map(guess -> fault.repaired(setting.name(), guess.text(), guess.isCertain()))
                .orElse(fault)
                .advising("correct the value, or remove it");
    }

    private Optional<UcxFault> cutShort(UcxValue value) {
        boolean isHexadecimal = setting.text().matches("(?is)\\s*0x.*");
        if (HARMLESS_END.matcher(value.ignored()).matches()
                && !(isHexadecimal && value.ignored().equals("x"))) {
            return Optional.empty();
        }
        String message = "UCX reads " + setting.name() + " as " + Spelling.quote(value.shown()) + ": it passes over "
                + Spelling.quote(value.ignored()) + " without a word.";
        return Optional.of(mended(UcxFault.warning(RuleId.VALUE_MISPARSED, message)));
    }

    private Optional<UcxFault> binaryRate() {
        Optional<MatchResult> rate = variable.type().endsWith("bandwidth")
                ? BITS.matcher(setting.text()).results().findFirst()
                : Optional.empty();
        return rate.map(written -> {
            double read = Double.parseDouble(written.group(1)) * Math.pow(1.024, UcxRespelling.power(written.group(2)));
            String message = "UCX's units are binary, so it reads " + written.group() + " in " + setting.name() + " as "
                    + Numbers.upTo(1, read) + " " + written.group(2) + "b/s.";
            String decimal = BITS.matcher(setting.text())
                    .replaceAll(each -> UcxRespelling.rate(each.group(1), each.group(2), 1000, 8));
            return UcxFault.warning(RuleId.VALUE_MISPARSED, message).repaired(setting.name(), decimal, true);
        });
    }

    /** Values that are well formed, but that UCX cannot work with. */
    private Optional<UcxFault> unusable(UcxValue value) {
        if (!(value instanceof UcxValue.Count count) || count.value() != 0) {
            return Optional.empty();
        }
        String isZero = setting.name() + " is 0.";
        String name = variable.aliasOf().isEmpty() ? variable.name() : variable.aliasOf();
        return switch (name) {
            case "UCX_MIN_RNDV_CHUNK_SIZE" ->
                Optional.of(UcxFault.stopping(RuleId.INVALID_LIMITS, isZero, pml)
                        .repaired(setting.name(), variable.defaultText(), false));
            case "UCX_MAX_RNDV_RAILS" ->
                Optional.of(UcxFault.warning(
                                RuleId.INVALID_LIMITS,
                                isZero
                                        + " That means no lanes, and not an unlimited number: large messages are copied over one"
                                        + " rail, and UCX 1.18 hangs at the first of them.")
                        .repaired(setting.name(), "2", false));
            default -> Optional.empty();
        };
    }
}
