package org.btlsim.simulator.audit.rules;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Setup;

/** All rules that need no hardware, each with the name that it reports under. */
public final class SettingsRules {
    private static final List<SettingsRule> RULES = List.of(
            new SyntaxError(RuleId.SYNTAX_ERROR),
            new UnknownParameter(RuleId.UNKNOWN_PARAMETER),
            new UnknownComponent(RuleId.UNKNOWN_COMPONENT),
            new MixedNegation(RuleId.MIXED_NEGATION),
            new MissingSelf(RuleId.MISSING_SELF),
            new MissingCollectives(RuleId.MISSING_COLLECTIVES),
            new NoNetworkBtl(RuleId.NO_PATH),
            new BtlSettingsIgnored(RuleId.BTL_SETTINGS_IGNORED),
            new IncludeExcludeConflict(RuleId.INCLUDE_EXCLUDE_CONFLICT),
            new LoopbackNotExcluded(RuleId.LOOPBACK_NOT_EXCLUDED),
            new InvalidInterface(RuleId.INVALID_INTERFACE),
            new ValueMisparsed(RuleId.VALUE_MISPARSED),
            new ListCutShort(RuleId.VALUE_MISPARSED),
            new ValueRejected(RuleId.VALUE_REJECTED),
            new InvalidLimits(RuleId.INVALID_LIMITS),
            new BtlTurnedOff(RuleId.BTL_TURNED_OFF),
            new NoWayToConnect(RuleId.PORT_SKIPPED),
            new ShortPutLimit(RuleId.PUTS_BECOME_SENDS),
            new SideEffects(RuleId.SIDE_EFFECT),
            new PinningLost(RuleId.PINNING_TURNED_OFF),
            new LinksWithoutEffect(RuleId.LINKS_NOT_CONNECTED),
            new RailExcludedByLatency(RuleId.RAIL_EXCLUDED_BY_LATENCY),
            new CommentNamesOtherUnit(RuleId.UNIT_MISMATCH),
            new UcxSettings(RuleId.UNKNOWN_PARAMETER),
            new UcxVariableAsParameter(RuleId.NOT_APPLIED),
            new UcxWithoutRdma(RuleId.JOB_CANNOT_START),
            new UcxPortsBeyondCap(RuleId.RAIL_CAP),
            new ShadowedSetting(RuleId.SHADOWED_SETTING),
            new OverrideIgnored(RuleId.OVERRIDE_IGNORED),
            new DuplicateOption(RuleId.DUPLICATE_OPTION),
            new NotApplied(RuleId.NOT_APPLIED),
            new LauncherSettingLost(RuleId.LAUNCHER_SETTING_LOST),
            new UnknownOption(RuleId.UNKNOWN_OPTION),
            new InvalidPlacement(RuleId.INVALID_PLACEMENT),
            new ConflictingOptions(RuleId.CONFLICTING_OPTIONS),
            new TwoWaysToExport(RuleId.CONFLICTING_OPTIONS),
            new Unresolved(RuleId.UNRESOLVED),
            new UnreadSetting(RuleId.UNREAD_SETTING));

    private SettingsRules() {}

    /** A fault that several launches share is reported once. */
    public static List<Finding> check(Setup setup) {
        return ListCutShort.withoutOtherFixes(
                RULES.stream().flatMap(rule -> rule.check(setup)).distinct().toList());
    }
}
