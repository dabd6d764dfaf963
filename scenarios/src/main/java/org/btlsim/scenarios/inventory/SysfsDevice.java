package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.btlsim.scenarios.importing.HostInventory;
import org.btlsim.scenarios.importing.PciFunction;
import org.btlsim.scenarios.importing.VerbsPort;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bus;
import org.jspecify.annotations.Nullable;

/** The files that sysfs has for a PCI function or an RDMA port, whether they were read from a folder or pasted. */
final class SysfsDevice {
    private static final List<String> GIGATRANSFERS = List.of("2.5", "5", "8", "16", "32", "64");
    private static final Pattern ADDRESS = Pattern.compile("PCI_SLOT_NAME=(" + PciFunction.ADDRESS + ")");

    private SysfsDevice() {}

    /**
     * Adds the function behind an interface or a verbs device, if there is one.
     *
     * @param attribute gives the content of one of its files, or else an empty text
     */
    static void add(String device, UnaryOperator<String> attribute, Place place, HostInventory host) {
        Matcher named = ADDRESS.matcher(attribute.apply("uevent"));
        String address = device.matches(PciFunction.ADDRESS) ? device : named.find() ? named.group(1) : null;
        Bus link = busOf(attribute.apply("current_link_speed"), attribute.apply("current_link_width"));
        Bus capable = busOf(attribute.apply("max_link_speed"), attribute.apply("max_link_width"));
        // A host with one node says -1.
        Integer node = Words.number(attribute.apply("numa_node")).orElse(null);
        if (address != null) {
            host.setPciAddress(device, address);
        }
        if (link != null || node != null) {
            host.add(new PciFunction(
                    address == null ? device : PciFunction.withDomain(address), null, link, capable, node, place));
        }
    }

    /** A port of an RDMA adapter, from the files in its folder. */
    static VerbsPort port(
            VerbsPort.Adapter adapter, int number, UnaryOperator<String> attribute, boolean iwarp, Place place) {
        String layer = attribute.apply("link_layer");
        String gid = attribute.apply("gids/0");
        String netInterface = attribute.apply("gid_attrs/ndevs/0");
        return new VerbsPort(
                adapter,
                number,
                VerbsText.state(attribute.apply("state")),
                layer.isEmpty() && !iwarp ? null : VerbsText.transport(layer, iwarp),
                VerbsText.rate(attribute.apply("rate")),
                null,
                VerbsText.guidInGid(gid),
                VerbsText.prefixOfGid(gid),
                netInterface.isEmpty() ? null : netInterface,
                place);
    }

    /** From a speed such as {@code 8.0 GT/s PCIe} and a width; null for the "Unknown" and 0 of a virtual function. */
    static @Nullable Bus busOf(String speed, String width) {
        int generation = GIGATRANSFERS.indexOf(Words.of(speed).get(0).replace(".0", "")) + 1;
        return generation > 0 && width.matches("1|2|4|8|16") ? Bus.parse("PCIe " + generation + " x" + width) : null;
    }

    /** A row of distances has one for each node, in the order of their numbers. */
    static void addDistances(Map<Integer, String> rowsByNode, HostInventory host) {
        List<Integer> nodes = rowsByNode.keySet().stream().sorted().toList();
        rowsByNode.forEach((node, row) -> {
            List<Integer> distances = Words.numbers(row);
            List<Integer> all = distances.size() == nodes.size()
                    ? nodes
                    : IntStream.range(0, distances.size()).boxed().toList();
            host.setNumaDistances(node, all, distances);
        });
    }
}
