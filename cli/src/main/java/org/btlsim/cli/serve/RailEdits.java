package org.btlsim.cli.serve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.btlsim.scenarios.yaml.RailFlags;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Link;

/** What the controls of one group's rails do to a scenario. */
final class RailEdits {
    /** Stands in the list of BTLs for an interface that names none, as the layers do for RDMA ports. */
    static final String IP_INTERFACE = "ip";

    private final Scenario scenario;
    private final Form form;
    private final String value;

    RailEdits(Scenario scenario, Form form) {
        this.scenario = scenario;
        this.form = form;
        value = form.get("value").strip();
    }

    Scenario edited() {
        return switch (form.get("edit")) {
            case "add-rail" -> added();
            case "remove-rail" -> removed();
            case "name" -> changed(rail -> rail.toBuilder().name(value).build());
            case "btl" -> changed(this::driven);
            case "link" -> changed(this::relinked);
            case "numa" ->
                changed(rail -> rail.toBuilder()
                        .numaDistance(whole("distance", "a distance", 21))
                        .build());
            case "bandwidth" -> declared(Side::bandwidthParameter, whole("bandwidth", "whole Mb/s", 1250));
            case "latency" -> declared(Side::latencyParameter, whole("latency", "whole microseconds", 100));
            default -> throw new BadInputException("the explorer has no such edit", "reload the page");
        };
    }

    private int group() {
        return form.index("group", scenario.groups());
    }

    private List<Rail> rails() {
        return new ArrayList<>(scenario.groups().get(group()).rails());
    }

    private Scenario with(List<Rail> rails) {
        List<HostGroup> groups = new ArrayList<>(scenario.groups());
        groups.set(group(), groups.get(group()).withRails(rails));
        return scenario.withGroups(groups);
    }

    /** Like the last rail, under the first of the kernel's usual names that is free. */
    private Scenario added() {
        List<Rail> rails = rails();
        if (rails.isEmpty()) {
            return with(List.of(usualRail("tcp:10Gb/s")));
        }
        Rail last = rails.get(rails.size() - 1);
        Rail next = usualRail(last.btl() + ":" + Objects.toString(last.link(), "unknown"));
        rails.add(next.toBuilder()
                .hardwareOnly(last.hardwareOnly())
                .layer(last.layer())
                .build());
        return with(rails);
    }

    private Rail usualRail(String flag) {
        List<String> taken = rails().stream().map(Rail::name).toList();
        return RailFlags.read(Collections.nCopies(taken.size() + 1, flag)).host(0).group().rails().stream()
                .filter(rail -> !taken.contains(rail.name()))
                .findFirst()
                .orElseThrow();
    }

    private Scenario removed() {
        List<Rail> rails = rails();
        Rail gone = rails.remove(form.index("rail", rails));
        if (rails.isEmpty()) {
            throw new BadInputException("a host needs a rail", "add another before you remove this one");
        }
        return SettingEdits.following(with(rails), group(), gone, null);
    }

    private Scenario changed(UnaryOperator<Rail> change) {
        List<Rail> rails = rails();
        int index = form.index("rail", rails);
        Rail before = rails.set(index, change.apply(rails.get(index)));
        return SettingEdits.following(with(rails), group(), before, rails.get(index));
    }

    /** An RDMA port is called device:port and an interface is not, so a change between the two renames the rail. */
    private Rail driven(Rail rail) {
        Rail.Builder builder = rail.toBuilder().btl(value).hardwareOnly(false);
        if (value.equals(IP_INTERFACE)) {
            builder.btl(Rail.BTL_OF_INTERFACE).hardwareOnly(true);
        }
        LinkLayer.named(value)
                .ifPresent(layer ->
                        builder.btl(Rail.BTL_OF_RDMA_PORT).hardwareOnly(true).layer(layer));
        Rail next = builder.build();
        if (next.isRdma() == rail.isRdma()) {
            return next;
        }
        return builder.name(usualRail(next.btl() + ":unknown").name())
                .layer(next.isRdma() ? next.layer() : LinkLayer.INFINIBAND)
                .address(null)
                .mtu(null)
                .build();
    }

    /** A driver that told the truth goes on telling it. */
    private Rail relinked(Rail rail) {
        Link link = value.equalsIgnoreCase("unknown") ? null : Link.parse(value);
        Link reported = Objects.equals(rail.reported(), rail.link()) ? link : rail.reported();
        return rail.toBuilder().link(link).reported(reported).build();
    }

    /** Open MPI would read 10 Gb/s as 10. The field names its unit, so it takes only what means what it says. */
    private int whole(String figure, String wanted, int example) {
        if (!value.matches("0|[1-9]\\d{0,8}")) {
            throw new BadInputException(
                    value.isEmpty() ? "the " + figure + " is empty" : Spelling.quote(value) + " is not a plain number",
                    "give " + wanted + " in up to nine digits, such as " + example);
        }
        return Integer.parseInt(value);
    }

    private Scenario declared(BiFunction<Side, Rail, Optional<String>> parameter, int number) {
        List<Side> sides = Controls.sides(State.connect(scenario));
        Side side = sides.get(form.index("group", sides));
        String name = parameter
                .apply(side, side.host().rails().get(form.index("rail", rails())))
                .orElseThrow(() -> new BadInputException("no setting declares this to UCX", "change the link instead"));
        return SettingEdits.forRailsOf(scenario, group()).set(name, Integer.toString(number));
    }
}
