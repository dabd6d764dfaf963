package org.btlsim.cli.serve;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/**
 * Changes the settings of a scenario where they stand.
 *
 * @param group the position of the hosts whose own settings are meant; null for those of all hosts
 */
record SettingEdits(Scenario scenario, @Nullable Integer group) {
    private static final Pattern LIST_OF_RAILS = Pattern.compile("btl_\\w+_if_(in|ex)clude|UCX_NET_DEVICES");

    /** What concerns one group's rail must reach no other group, and must not lose to the group's own settings. */
    static SettingEdits forRailsOf(Scenario scenario, int group) {
        boolean isAlone = scenario.groups().size() == 1
                && scenario.groups().get(0).settings().isEmpty();
        return new SettingEdits(scenario, isAlone ? null : group);
    }

    /** Any name but UCX's is an MCA name as it was typed, so that a stray prefix gets its finding. */
    Scenario set(String name, String text) {
        Layer layer = group == null ? Layer.SCENARIO : Layer.HOST;
        Place place = scenario.place();
        return changed(settings -> {
            if (settings.stream().anyMatch(setting -> setting.name().equals(name))) {
                return settings.stream()
                        .map(setting -> setting.name().equals(name) ? setting.withText(text) : setting)
                        .toList();
            }
            Setting added = Namespace.of(name) == Namespace.UCX
                    ? Setting.ofVariable(name, text, layer, place)
                    : new Setting(name, text, layer, place);
            return Stream.concat(settings.stream(), Stream.of(added)).toList();
        });
    }

    Scenario remove(String name) {
        return changed(settings -> settings.stream()
                .filter(setting -> !setting.name().equals(name))
                .toList());
    }

    /**
     * Makes the settings that name a rail follow it.
     *
     * @param scenario with the rail already changed
     * @param after null if the rail was removed
     */
    static Scenario following(Scenario scenario, int group, Rail before, @Nullable Rail after) {
        List<Rail> neighbours = scenario.groups().get(group).rails().stream()
                .filter(rail -> !rail.equals(after))
                .toList();
        UnaryOperator<List<Setting>> follow = settings -> settings.stream()
                .flatMap(setting -> followed(setting, before, after, neighbours).stream())
                .toList();
        Scenario own = new SettingEdits(scenario, group).changed(follow);
        List<HostGroup> others = new ArrayList<>(scenario.groups());
        others.remove(group);
        if (others.stream()
                .flatMap(other -> other.rails().stream())
                .noneMatch(rail -> rail.name().equals(before.name()))) {
            return new SettingEdits(own, null).changed(follow);
        }
        // Other hosts still have a rail of that name, so this group gets its own copy of what changes.
        List<Setting> copies = new ArrayList<>(follow.apply(scenario.settings()));
        copies.removeAll(scenario.settings());
        for (Setting copy : copies) {
            if (own.groups().get(group).settings().stream()
                    .noneMatch(kept -> kept.name().equals(copy.name()))) {
                own = new SettingEdits(own, group).set(copy.name(), copy.text());
            }
        }
        return own;
    }

    private static Optional<Setting> followed(
            Setting setting, Rail before, @Nullable Rail after, List<Rail> neighbours) {
        if (LIST_OF_RAILS.matcher(setting.name()).matches()) {
            String negation = setting.text().startsWith("^") ? "^" : "";
            List<String> names = Stream.of(
                            setting.text().substring(negation.length()).split(",", -1))
                    .map(name -> renamed(name, before, after, neighbours))
                    .filter(Objects::nonNull)
                    .toList();
            return names.isEmpty()
                    ? Optional.empty()
                    : Optional.of(setting.withText(negation + String.join(",", names)));
        }
        Matcher figure = Pattern.compile("btl_" + before.btl() + "(_(?:bandwidth|latency)_)(.+)")
                .matcher(setting.name());
        String rail = figure.matches() ? figure.group(2) : "";
        if (!isNameOf(before, rail, neighbours)) {
            return Optional.of(setting);
        }
        return Optional.ofNullable(after)
                .map(next -> "btl_" + next.btl() + figure.group(1) + renamed(rail, before, next, neighbours))
                .map(name -> new Setting(name, setting.text(), setting.layer(), setting.place()));
    }

    private static @Nullable String renamed(String name, Rail before, @Nullable Rail after, List<Rail> neighbours) {
        if (!isNameOf(before, name, neighbours)) {
            return name;
        }
        if (after == null) {
            return null;
        }
        return name.startsWith(before.name())
                ? after.name() + name.substring(before.name().length())
                : Rail.deviceOf(after.name());
    }

    /** A setting may name the rail, one of its links, or an adapter that has no other port. */
    private static boolean isNameOf(Rail rail, String name, List<Rail> neighbours) {
        return (name.matches(Pattern.quote(rail.name()) + "(:\\d+)?") || name.equals(Rail.deviceOf(rail.name())))
                && neighbours.stream()
                        .noneMatch(other -> name.equals(other.name()) || name.equals(Rail.deviceOf(other.name())));
    }

    private Scenario changed(UnaryOperator<List<Setting>> change) {
        if (group == null) {
            return scenario.withOnly(change.apply(scenario.settings()));
        }
        List<HostGroup> groups = new ArrayList<>(scenario.groups());
        HostGroup hosts = groups.get(group);
        groups.set(group, hosts.withSettings(change.apply(hosts.settings())));
        return scenario.withGroups(groups);
    }
}
