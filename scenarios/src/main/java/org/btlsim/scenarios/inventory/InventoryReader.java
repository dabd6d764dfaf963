package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.text.PastedText;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.yaml.SlurmTopologyYaml;
import org.btlsim.simulator.input.BadInputException;

/** Reads hardware descriptions. The kind is told from the content, and one file may hold several. */
public final class InventoryReader {
    /** The kinds of file, for messages. */
    public static final String KINDS =
            "ip addr, ifconfig, ethtool, ibstat, ibstatus, ibv_devinfo, ibdev2netdev, ucx_info, lspci -vv, numactl -H,"
                    + " ibnetdiscover, iblinkinfo, or Slurm's topology.conf or topology.yaml";

    /** Slurm wants the name first in each topology. */
    private static final Pattern TOPOLOGY_YAML =
            Pattern.compile("(?m)^\\h*+(?:-|\\[)\\s*+(?:\\{\\s*+)?\"?topology\"?\\h*+:");

    private static final List<ToolReader> TOOLS = List.of(
            new IpText(),
            new IpOneLine(),
            new IpJson(),
            new Ifconfig(),
            new InetLines(),
            new Ethtool(),
            new Ibstat(),
            new Ibstatus(),
            new IbvDevinfo(),
            new Ibdev2netdev(),
            new UcxVersionLines(),
            new UcxDevices(),
            new Lspci(),
            new SysfsLines(),
            new Numactl(),
            new Ibnetdiscover(),
            new IbnetdiscoverPorts(),
            new Iblinkinfo(),
            new SlurmTopology());

    private InventoryReader() {}

    /** Whether the file holds any of the {@link #KINDS}. */
    public static boolean recognises(TextFile file) {
        return isTopologyYaml(file) || !Transcript.of(file, TOOLS).isEmpty();
    }

    /** Reads one or more files; one of no known kind is bad input. */
    public static Inventory read(List<TextFile> files) {
        Inventory inventory = new Inventory(files.stream().map(TextFile::name).toList());
        for (TextFile file : files) {
            if (isTopologyYaml(file)) {
                SlurmTopologyYaml.read(withoutPrompts(file), inventory);
                continue;
            }
            Transcript transcript = Transcript.of(file, TOOLS);
            if (transcript.isEmpty()) {
                throw new BadInputException(
                        file.place(), "btlsim cannot import this kind of file", "give the output of " + KINDS);
            }
            transcript.readInto(inventory);
        }
        return inventory;
    }

    private static boolean isTopologyYaml(TextFile file) {
        return file.raw().contains("topology")
                && TOPOLOGY_YAML.matcher(file.text()).find();
    }

    /** YAML needs its indents, which a transcript drops. */
    private static TextFile withoutPrompts(TextFile file) {
        return TextFile.of(
                file.name(),
                file.raw()
                        .lines()
                        .map(line -> line.startsWith("```") || Transcript.isPrompt(PastedText.plain(line)) ? "" : line)
                        .collect(Collectors.joining("\n")));
    }
}
