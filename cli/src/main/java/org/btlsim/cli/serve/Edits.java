package org.btlsim.cli.serve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.btlsim.scenarios.yaml.RailFlags;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** What each of the page's controls does to a scenario. */
final class Edits {
    private final State state;
    private final Scenario scenario;
    private final Form form;
    private final String value;

    private Edits(State state, Form form) {
        this.state = state;
        this.form = form;
        scenario = state.scenario();
        value = form.get("value").strip();
    }

    /** The state after the edit that the form names, if it names one. */
    static State apply(State state, Form form) {
        return form.get("edit").isEmpty() ? state : state.with(new Edits(state, form).edited());
    }

    private Scenario edited() {
        return switch (form.get("edit")) {
            case "release" -> with(value.isEmpty() ? null : Release.parse(value), scenario.settings());
            case "add-rail" -> withRails(rails -> rails.add(another(rails)));
            case "remove-rail" -> withRails(rails -> rails.remove(form.index("rail", rails)));
            case "name" -> withRail(rail -> rail.toBuilder().name(value).build());
            case "btl" -> withRail(rail -> rail.toBuilder().btl(value).build());
            case "link" -> withRail(this::relinked);
            case "bandwidth" -> scenario.withMca(bandwidthParameter(), megabits());
            case "set" -> scenario.withMca(settingName(), value);
            case "unset" -> with(scenario.openmpi(), otherSettings());
            default -> throw new BadInputException("the explorer has no such edit", "reload the page");
        };
    }

    private Scenario with(@Nullable Release release, List<Setting> settings) {
        return new Scenario(
                scenario.name(),
                release,
                scenario.ucx(),
                settings,
                scenario.groups(),
                scenario.switches(),
                scenario.links(),
                scenario.place());
    }

    private Scenario withRails(Consumer<List<Rail>> change) {
        List<HostGroup> groups = new ArrayList<>(scenario.groups());
        int index = form.index("group", groups);
        List<Rail> rails = new ArrayList<>(groups.get(index).rails());
        change.accept(rails);
        if (rails.isEmpty()) {
            throw new BadInputException("a host needs a rail", "add another before you remove this one");
        }
        groups.set(index, groups.get(index).withRails(rails));
        return scenario.withGroups(groups);
    }

    private Scenario withRail(UnaryOperator<Rail> change) {
        return withRails(rails -> {
            int index = form.index("rail", rails);
            rails.set(index, change.apply(rails.get(index)));
        });
    }

    /** Like the last rail, under the first of the kernel's usual names that is free. */
    private static Rail another(List<Rail> rails) {
        Rail last = rails.isEmpty() ? null : rails.get(rails.size() - 1);
        String flag = last == null ? "tcp:10Gb/s" : last.btl() + ":" + Objects.toString(last.link(), "unknown");
        List<String> taken = rails.stream().map(Rail::name).toList();
        return RailFlags.read(Collections.nCopies(rails.size() + 1, flag)).host(0).group().rails().stream()
                .filter(rail -> !taken.contains(rail.name()))
                .findFirst()
                .orElseThrow();
    }

    /** A driver that told the truth goes on telling it. */
    private Rail relinked(Rail rail) {
        Link link = value.equalsIgnoreCase("unknown") ? null : Link.parse(value);
        Link reported = Objects.equals(rail.reported(), rail.link()) ? link : rail.reported();
        return rail.toBuilder().link(link).reported(reported).build();
    }

    /** Open MPI would read 10 Gb/s as 10. The field names its unit, so it takes only what means what it says. */
    private String megabits() {
        if (!value.matches("0|[1-9]\\d{0,8}")) {
            throw new BadInputException(
                    value.isEmpty() ? "the bandwidth is empty" : Spelling.quote(value) + " is not a plain number",
                    "give whole Mb/s in up to nine digits, such as 1250");
        }
        return value;
    }

    private String bandwidthParameter() {
        List<Side> sides = Controls.sides(state.simulate());
        Side side = sides.get(form.index("group", sides));
        List<Rail> rails = side.host().rails();
        return side.bandwidthParameter(rails.get(form.index("rail", rails)))
                .orElseThrow(() ->
                        new BadInputException("no setting declares this rail's bandwidth", "change its link instead"));
    }

    private String settingName() {
        String name = form.get("name").strip();
        if (name.isEmpty()) {
            throw new BadInputException("the setting has no name", "give one, such as btl_tcp_links");
        }
        return name;
    }

    private List<Setting> otherSettings() {
        return scenario.settings().stream()
                .filter(setting -> !setting.name().equals(form.get("name")))
                .toList();
    }
}
