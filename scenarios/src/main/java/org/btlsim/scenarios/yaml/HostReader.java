package org.btlsim.scenarios.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.memory.JobSize;
import org.btlsim.simulator.memory.Ram;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;

/** Reads the hosts of a scenario, or the pair that top-level rails stand for. */
record HostReader(RailReader rails) {
    private static final List<String> KEYS_OF_A_HOST = List.of("rails", "ram", "processes", "driver");
    private static final List<String> PAIR = List.of("node1", "node2");

    List<HostGroup> read(Section top) {
        Optional<Field> hosts = top.find("hosts");
        if (hosts.isEmpty()) {
            if (top.find("rails").isEmpty()) {
                throw new BadInputException(
                        top.place(),
                        "the scenario has neither rails nor hosts",
                        "add one, like rails: [{name: eth0, btl: tcp, link: 25 Gb/s}]");
            }
            return group(top, PAIR, List.of());
        }
        for (String key : KEYS_OF_A_HOST) {
            Optional<Field> misplaced = top.find(key);
            if (misplaced.isPresent()) {
                throw misplaced.get().refuse(key + " cannot stand beside hosts", "indent it under each host");
            }
        }
        return groups(hosts.get());
    }

    private List<HostGroup> groups(Field hosts) {
        List<HostGroup> groups = new ArrayList<>();
        int count = 0;
        for (Field item : hosts.items(Section.Kind.HOST.label())) {
            Section host = new Section(Section.Kind.HOST, item);
            Field name = host.require("name", "node[01-32]");
            List<String> names = name.as(HostList::expand);
            count += names.size();
            if (count > HostList.LIMIT) {
                throw name.refuse(
                        "the scenario is past the limit of " + Numbers.count(HostList.LIMIT, "host"), "describe fewer");
            }
            groups.addAll(group(host, names, settings(host, Layer.HOST)));
        }
        if (groups.isEmpty()) {
            throw hosts.refuse("hosts is empty", "add a host with its name and rails");
        }
        return List.copyOf(groups);
    }

    private List<HostGroup> group(Section host, List<String> names, List<Setting> settings) {
        Field list = host.require("rails", "[{name: eth0, btl: tcp, link: 25 Gb/s}]");
        return rails.read(list, new HostGroup(names, List.of(), settings, memory(host), host.place()));
    }

    private static HostMemory memory(Section host) {
        return new HostMemory(
                host.optional("ram", HostReader::ram),
                host.count("processes", JobSize.MOST_PROCESSES_PER_NODE).orElse(null),
                host.optional("driver", Driver::parse));
    }

    /** A bare 64 is a legal size, and surely not what was meant. */
    private static Size ram(String text) {
        Size ram = Size.parse(text);
        Ram.requirePlausible(ram);
        return ram;
    }

    /** The {@code env} and {@code mca} keys of a scenario or a host. As on mpirun's line, {@code mca} is the stronger. */
    static List<Setting> settings(Section owner, Layer layer) {
        List<Setting> settings = new ArrayList<>();
        for (Field entry : owner.find("env").map(Field::entries).orElse(List.of())) {
            if (!Setting.isVariableName(entry.label())) {
                throw entry.refuse(
                        Spelling.quote(entry.label()) + " is not the name of a variable",
                        "write each as NAME: VALUE, like UCX_MAX_RNDV_RAILS: 4");
            }
            settings.add(Setting.ofVariable(entry.label(), entry.verbatim(), layer, entry.place()));
        }
        for (Field entry : owner.find("mca").map(Field::entries).orElse(List.of())) {
            settings.add(new Setting(entry.label(), entry.verbatim(), layer, entry.place()));
        }
        return List.copyOf(settings);
    }
}
