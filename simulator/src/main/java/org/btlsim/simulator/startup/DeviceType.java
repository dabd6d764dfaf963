package org.btlsim.simulator.startup;

import java.util.Arrays;
import java.util.Optional;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.scenario.LinkLayer;

/** The adapters that {@code btl_openib_device_type} lets openib take. RoCE counts as InfiniBand. */
public enum DeviceType {
    INFINIBAND("ib", "0"),
    IWARP("iw", "1"),
    ALL("all", "2");

    public static final String PARAMETER = "btl_openib_device_type";

    private final String abbreviation;
    private final String number;

    DeviceType(String abbreviation, String number) {
        this.abbreviation = abbreviation;
        this.number = number;
    }

    /** Empty for a value that openib does not know. */
    public static Optional<DeviceType> of(Configuration settings) {
        String text = settings.winner(PARAMETER).map(Setting::text).orElse("all");
        boolean takesNumbers = settings.release().has(SettingsTrait.TYPED_VALUES);
        return Arrays.stream(values())
                .filter(type -> text.equalsIgnoreCase(type.name())
                        || text.equalsIgnoreCase(type.abbreviation)
                        || (takesNumbers && text.equals(type.number)))
                .findFirst();
    }

    public boolean takes(LinkLayer layer) {
        return this == ALL || (this == IWARP) == (layer == LinkLayer.IWARP);
    }
}
