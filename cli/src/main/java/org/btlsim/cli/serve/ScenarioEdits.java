package org.btlsim.cli.serve;

import java.util.List;
import org.btlsim.scenarios.yaml.RailFlags;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** What each of the page's controls does to a scenario. */
final class ScenarioEdits {
    private ScenarioEdits() {}

    /** The state after the edit that the form names, if it names one. An edit alongside it is checked with it. */
    static State apply(State state, Form form) {
        if (form.get("edit").isEmpty()) {
            return state;
        }
        return state.with(edited(edited(state.scenario(), Form.parse(form.get("alongside"))), form));
    }

    private static Scenario edited(Scenario scenario, Form form) {
        String value = form.get("value").strip();
        String name = scenario.name();
        return switch (form.get("edit")) {
            case "" -> scenario;
            case "blank" -> headed(RailFlags.read(List.of("tcp:10Gb/s")), "New scenario", null, null);
            case "title" -> headed(scenario, title(value), scenario.openmpi(), scenario.ucx());
            case "release" -> headed(scenario, name, value.isEmpty() ? null : Release.parse(value), scenario.ucx());
            case "ucx" -> headed(scenario, name, scenario.openmpi(), value.isEmpty() ? null : UcxVersion.parse(value));
            case "set" -> settings(scenario, form).set(settingName(form), value);
            case "remove-setting" -> settings(scenario, form).remove(form.get("name"));
            default -> new RailEdits(scenario, form).edited();
        };
    }

    private static Scenario headed(Scenario rest, String name, @Nullable Release release, @Nullable UcxVersion ucx) {
        return new Scenario(
                name, release, ucx, rest.settings(), rest.groups(), rest.switches(), rest.links(), rest.place());
    }

    private static String title(String typed) {
        if (typed.isEmpty()) {
            throw new BadInputException("the name is empty", "give one, such as Two rails");
        }
        return typed;
    }

    private static SettingEdits settings(Scenario scenario, Form form) {
        return new SettingEdits(scenario, form.get("group").isEmpty() ? null : form.index("group", scenario.groups()));
    }

    private static String settingName(Form form) {
        String name = form.get("name").strip();
        if (name.isEmpty()) {
            throw new BadInputException("the setting has no name", "give one, such as btl_tcp_links");
        }
        return name;
    }
}
