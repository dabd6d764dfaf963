package org.btlsim.scenarios.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * Makes a scenario of two like hosts from {@code BTL:LINK} pairs, such as {@code openib:4xDDR}. A link layer in
 * place of the BTL, as in {@code infiniband:HDR}, is an RDMA port that names none.
 */
public final class RailFlags {
    private static final Place FLAG = Place.of("--rail");

    private RailFlags() {}

    public static Scenario read(List<String> flags) {
        RailValues values = new RailValues(null);
        List<Rail> rails = new ArrayList<>();
        StringJoiner title = new StringJoiner(" + ");
        for (String flag : flags) {
            RailValues.requireRoom(rails, FLAG);
            Rail rail = FLAG.read(() -> rail(flag, values, rails));
            rails.add(rail);
            title.add((rail.hardwareOnly() ? rail.layer().label() : rail.btl()) + " "
                    + Objects.toString(rail.link(), "of unknown rate"));
        }
        return Scenario.ofRails(title.toString(), List.copyOf(rails), FLAG);
    }

    private static Rail rail(String flag, RailValues values, List<Rail> earlier) {
        String[] parts = flag.split(":", -1);
        if (parts.length != 2) {
            throw new BadInputException(
                    Spelling.quote(flag) + " is not BTL:LINK",
                    "write it like tcp:25Gb/s, openib:4xDDR or infiniband:HDR");
        }
        Optional<LinkLayer> layer = LinkLayer.named(parts[0].strip());
        String btl = layer.isPresent() ? Rail.BTL_OF_RDMA_PORT : values.btl(parts[0].strip());
        Link link = RailValues.isUnknown(parts[1].strip()) ? null : Link.parse(parts[1]);
        for (int index = 0; ; index++) {
            String name = usualName(btl, link, index);
            if (earlier.stream().noneMatch(rail -> rail.name().equals(name))) {
                return (layer.isPresent()
                                ? Rail.rdmaPort(name, layer.get(), link, FLAG)
                                : Rail.builder(name, btl, link, FLAG))
                        .build();
            }
        }
    }

    /** What the kernel would call it. Each InfiniBand port gets an adapter of its own. */
    private static String usualName(String btl, @Nullable Link link, int index) {
        boolean isEdrOrFaster = link != null && link.rate().toMbps() >= 100_000;
        String name = BtlKind.of(btl).railName();
        return name.replace("mlx", isEdrOrFaster ? "mlx5_" : "mlx4_").replace("#", Integer.toString(index));
    }
}
