package org.btlsim.simulator.audit.rules;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.setup.Setup;

/** All rules that need no hardware. */
public final class SettingsRules {
    private static final List<SettingsRule> RULES = List.of(
            new SyntaxError(),
            new UnknownParameter(),
            new UnknownComponent(),
            new MixedNegation(),
            new MissingSelf(),
            new MissingCollectives(),
            new NoNetworkBtl(),
            new BtlSettingsIgnored(),
            new IncludeExcludeConflict(),
            new LoopbackNotExcluded(),
            new InvalidInterface(),
            new ValueMisparsed(),
            new ValueRejected(),
            new InvalidLimits(),
            new BtlTurnedOff(),
            new NoWayToConnect(),
            new ShortPutLimit(),
            new SideEffects(),
            new PinningLost(),
            new LinksWithoutEffect(),
            new RailExcludedByLatency(),
            new CommentNamesOtherUnit(),
            new UcxSettings(),
            new UcxVariableAsParameter(),
            new UcxWithoutRdma(),
            new UcxPortsBeyondCap(),
            new ShadowedSetting(),
            new OverrideIgnored(),
            new DuplicateOption(),
            new NotApplied(),
            new LauncherSettingLost(),
            new UnknownOption(),
            new InvalidPlacement(),
            new ConflictingOptions(),
            new TwoWaysToExport(),
            new Unresolved(),
            new UnreadSetting());

    private SettingsRules() {}

    /** A fault that several launches share is reported once. */
    public static List<Finding> check(Setup setup) {
        return RULES.stream().flatMap(rule -> rule.check(setup)).distinct().toList();
    }
}
