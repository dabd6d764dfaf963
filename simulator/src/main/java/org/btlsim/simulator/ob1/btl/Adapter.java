package org.btlsim.simulator.ob1.btl;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Bundled;
import org.btlsim.simulator.units.Size;

/**
 * What Open MPI's table of devices ({@code mca-btl-openib-device-params.ini}, 4.1.4) holds for a model of adapter.
 *
 * @param fasterAt1k whether it is known to be faster with an MTU of 1 KiB than of 2 KiB
 */
public record Adapter(String model, Size mtu, boolean fasterAt1k) {
    private static final Pattern OWN_QUEUES = Pattern.compile("(?i)broadcom|bcm5[78]|bnxt|qedr|fastlinq|ehca");
    private static final Adapter UNLISTED = new Adapter("an adapter that is not in its table", Size.ofKiB(1), false);

    /** By the rail's {@code device}, a model name or part number; empty if it gives none. */
    public static Optional<Adapter> of(Rail rail) {
        return Optional.ofNullable(rail.device()).map(device -> named(device.toLowerCase(Locale.ROOT)));
    }

    private static Adapter named(String device) {
        for (Bundled.TableRow row : Bundled.rows(Adapter.class, "adapters.tsv")) {
            if (device.matches(row.text("names"))) {
                return new Adapter(row.text("model"), Size.parse(row.text("mtu")), row.isYes("faster_at_1k"));
            }
        }
        return UNLISTED;
    }

    /** Whether the table gives it per-peer receive queues of its own, as it does every iWARP adapter. */
    static boolean hasOwnQueues(Rail rail) {
        return rail.layer() == LinkLayer.IWARP
                || OWN_QUEUES
                        .matcher(rail.name() + " " + Objects.toString(rail.device(), ""))
                        .find();
    }

    /** The MTU that a verbs BTL asks of the rail's port; empty if neither the table nor a setting gives one. */
    public static Optional<Size> mtuOf(Rail rail, Configuration configuration) {
        Optional<Size> ofDevice = of(rail).map(Adapter::mtu);
        Optional<Size> set = rail.kind().hasReceiveQueues() ? mtuSetting(configuration) : Optional.empty();
        return configuration.release().has(StripingTrait.VERBS_MTU_SETTING_WINS) ? set.or(() -> ofDevice) : ofDevice;
    }

    /** The parameter takes the verbs codes 1 to 5, or their names. */
    private static Optional<Size> mtuSetting(Configuration configuration) {
        String text = configuration.winner("btl_openib_mtu").map(Setting::text).orElse("");
        int index = List.of("1", "2", "3", "4", "5", "256b", "512b", "1k", "2k", "4k")
                .indexOf(text.toLowerCase(Locale.ROOT));
        return index < 0 ? Optional.empty() : Optional.of(Size.ofBytes(256L << (index % 5)));
    }
}
