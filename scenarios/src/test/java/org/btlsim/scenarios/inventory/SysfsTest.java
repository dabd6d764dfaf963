package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.btlsim.scenarios.importing.Importer;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SysfsTest {
    @TempDir
    Path root;

    @Test
    void readsInterfacesPortsAndTheirWires() throws IOException {
        write("class/net/lo", "ifindex=1", "type=772", "flags=0x9", "operstate=unknown");
        write("class/net/eth1", "ifindex=2", "flags=0x1803", "operstate=up", "speed=25000");
        write("class/net/eth0", "ifindex=3", "flags=0x1002", "operstate=down", "speed=-1");
        write("class/net/ib0", "ifindex=4", "type=32", "flags=0x1003", "operstate=up", "speed=56000", "mtu=2044");
        write("class/net/bond0", "ifindex=5", "flags=0x1403", "operstate=up", "speed=25000", "bonding/mode=802.3ad 4");
        write("class/net/bond0.7", "ifindex=6", "flags=0x1003", "operstate=up", "uevent=DEVTYPE=vlan");
        Files.createSymbolicLink(root.resolve("class/net/eth1/master"), Path.of("../bond0"));
        Files.createSymbolicLink(root.resolve("class/net/bond0.7/lower_bond0"), Path.of("../bond0"));
        write(
                "class/infiniband/mlx4_0",
                "hca_type=MT4099",
                "device/current_link_speed=8.0 GT/s PCIe",
                "device/current_link_width=8",
                "device/numa_node=1");
        write("class/infiniband/mlx4_0/ports/1", "state=4: ACTIVE", "rate=56 Gb/sec (4X FDR)", "link_layer=InfiniBand");
        write(
                "devices/system/node",
                "node0/distance=10 20",
                "node0/meminfo=Node 0 MemTotal: 1048576 kB",
                "node1/meminfo=Node 1 MemTotal: 1048576 kB");

        Imported imported = Importer.assemble(Sysfs.read(root), Release.parse("3.1"), null);

        assertThat(ToolSamples.body(imported)).isEqualTo("""
                openmpi: 3.1.6
                ram: 2 GiB
                rails:  # of two identical hosts
                  - {name: ib0, btl: tcp, link: 4x FDR, reported: 56 Gb/s, mtu: 2044, wire: "mlx4_0:1"}  # 54.5 Gb/s
                  - {name: bond0, btl: tcp, link: 25 Gb/s}
                  - {name: bond0.7, btl: tcp, link: 25 Gb/s, reported: unknown, wire: bond0}
                  - {name: "mlx4_0:1", link: 4x FDR, layer: infiniband, bus: PCIe 3 x8, numa_distance: 20, device: MT4099}  # 54.5 Gb/s
                """);
    }

    @Test
    void anyOtherFolderIsRefused() {
        assertThatThrownBy(() -> Sysfs.read(root))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("class/net");
    }

    private void write(String folder, String... attributes) throws IOException {
        for (String attribute : attributes) {
            String[] nameAndValue = attribute.split("=", 2);
            Path file = root.resolve(folder).resolve(nameAndValue[0]);
            Files.createDirectories(file.getParent());
            Files.writeString(file, nameAndValue[1] + "\n");
        }
    }
}
