package org.btlsim.scenarios.inventory;

import java.util.List;
import org.btlsim.scenarios.importing.Importer;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;

/** Reads hardware descriptions. The kind is told from the content, and one file may hold several. */
public final class InventoryReader {
    /** The kinds of file, for messages. */
    public static final String KINDS =
            "ip addr, ethtool, ibstat, ibstatus, ibv_devinfo, ibnetdiscover, iblinkinfo or Slurm's topology.conf";

    private static final List<ToolReader> TOOLS = List.of(
            new IpText(),
            new IpOneLine(),
            new IpJson(),
            new Ethtool(),
            new Ibstat(),
            new Ibstatus(),
            new IbvDevinfo(),
            new Ibnetdiscover(),
            new IbnetdiscoverPorts(),
            new Iblinkinfo(),
            new SlurmTopology());

    private InventoryReader() {}

    /** Whether the file holds any of the {@link #KINDS}. */
    public static boolean recognises(TextFile file) {
        return !Transcript.of(file, TOOLS).isEmpty();
    }

    /** The hardware as a scenario without settings, and the findings on its ports. */
    public static Imported hardware(List<TextFile> files, @Nullable Release release) {
        return Importer.withoutSettings(Importer.assemble(read(files), release, null));
    }

    /** Reads one or more files; one of no known kind is bad input. */
    public static Inventory read(List<TextFile> files) {
        Inventory inventory = new Inventory(files.stream().map(TextFile::name).toList());
        for (TextFile file : files) {
            Transcript transcript = Transcript.of(file, TOOLS);
            if (transcript.isEmpty()) {
                throw new BadInputException(
                        file.place(), "this is no kind of file that can be imported", "give the output of " + KINDS);
            }
            transcript.readInto(inventory);
        }
        return inventory;
    }
}
