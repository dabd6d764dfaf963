package org.btlsim.simulator.ob1.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.units.Link;

/** What a kept rail declares, beside the link that it has. */
record DeclaredRate(Endpoint side, BtlModule module, Link link) {
    /** Two figures this close, each against its link, are off by the same factor: one may be measured. */
    private static final double SAME_FACTOR = Math.log(1.4);

    private static final Pattern SUFFIXED = Pattern.compile("\\s*\\d+[kKmMgG].*", Pattern.DOTALL);

    /** One for each rail in the side's send list whose figure and link are both known. */
    static List<DeclaredRate> of(Endpoint side) {
        List<DeclaredRate> rates = new ArrayList<>();
        for (Rail rail : side.rails()) {
            BtlModule module = side.rank().moduleOn(rail).orElse(null);
            Link link = rail.link() != null
                    ? rail.link()
                    : Wire.rateOf(rail).map(Link::of).orElse(null);
            if (module != null
                    && link != null
                    && side.weight(rail) > 0
                    && module.bandwidth().origin() != Declared.Origin.UNKNOWN) {
                rates.add(new DeclaredRate(side, module, link));
            }
        }
        return rates;
    }

    Rail rail() {
        return module.rail();
    }

    /** The rail, with its host if only the receiver is at fault. */
    String subject(Connection connection) {
        return rail().name()
                + (side == connection.sender() ? "" : " of " + side.host().name());
    }

    Declared declared() {
        return module.bandwidth();
    }

    /** 1 if the figure is the link's rate in Mb/s. */
    double factor() {
        return (double) declared().number() / link.rate().toMbps();
    }

    /** How far the figure is from the link, either way, on a scale of ratios. */
    double distance() {
        return Math.abs(Math.log(factor()));
    }

    /** Further from its link than measuring or rounding would explain. */
    boolean isFarOff() {
        return distance() >= SAME_FACTOR;
    }

    boolean isOffLike(DeclaredRate other) {
        return Math.abs(Math.log(factor() / other.factor())) < SAME_FACTOR;
    }

    /** Whether a k, m or g after the number has multiplied it far past the link. */
    boolean isBlownUpBySuffix() {
        Setting setting = declared().setting();
        return declared().origin() == Declared.Origin.SET
                && setting != null
                && side.rank().release().has(SettingsTrait.TYPED_VALUES)
                && SUFFIXED.matcher(setting.text()).matches()
                && factor() > 50;
    }

    /** The unit that the figure seems to be in, unless that is Mb/s or no unit explains it. */
    Optional<BandwidthUnit> unit() {
        Declared.Origin origin = declared().origin();
        BtlKind.Modules modules = rail().kind().modules();
        // These get their own figures in Mb/s, so one that fits another unit does so by chance.
        boolean sound = origin == Declared.Origin.DETECTED
                ? modules != BtlKind.Modules.BY_LINE_SPEED && modules != BtlKind.Modules.DETECTED_IN_MIB
                : origin == Declared.Origin.DEFAULT && rail().kind().usesSockets();
        return sound
                ? Optional.empty()
                : BandwidthUnit.of(declared().number(), link, origin == Declared.Origin.DEFAULT);
    }

    boolean isInAnotherUnit() {
        return isBlownUpBySuffix() || unit().isPresent();
    }

    /** Such as "1/8 of its link". */
    String proportion() {
        if (factor() == 0) {
            return "0";
        }
        if (factor() >= 0.5) {
            return Numbers.brief(factor()) + " times its link";
        }
        return "1/" + Numbers.brief(1 / factor()) + " of its link";
    }

    /** Such as "is declared in MB/s". */
    String slip() {
        return isBlownUpBySuffix()
                ? "is declared with a suffix that multiplies it"
                : "is declared in " + unit().orElseThrow().label();
    }
}
