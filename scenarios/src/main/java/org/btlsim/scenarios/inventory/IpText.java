package org.btlsim.scenarios.inventory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.NetInterface.Inet;
import org.btlsim.scenarios.importing.PciFunction;
import org.btlsim.simulator.input.Place;
import org.jspecify.annotations.Nullable;

/** {@code ip addr} and {@code ip link}, with or without {@code -d} and {@code -s}, and {@code ip -o link}. */
final class IpText implements ToolReader {
    private static final Pattern START = Pattern.compile("\\d{1,9}: ++\\S++(?<=:) ++<");
    private static final Pattern HEADING = Pattern.compile("(\\d{1,9}): ++" + IpLink.NAME + ": ++<([^>]*+)>(.*)");
    private static final Set<String> KINDS =
            Set.of("bond", "team", "vlan", "bridge", "veth", "tun", "macvlan", "ipvlan");

    @Override
    public boolean opens(String line) {
        return START.matcher(line).lookingAt();
    }

    @Override
    public boolean isLandmark(String line) {
        return line.startsWith("link/");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        boolean listsAddresses = stanzas.stream()
                .flatMap(Stanza::lines)
                .anyMatch(line -> line.text().startsWith("inet"));
        for (Stanza stanza : stanzas) {
            Matcher heading = HEADING.matcher(stanza.heading().text());
            if (!heading.matches()) {
                stanza.heading().reportUnread(inventory);
                continue;
            }
            List<List<String>> rows = stanza.lines()
                    .flatMap(line -> Arrays.stream(line.text().split("\\\\ ", 0)))
                    .map(Words::of)
                    .toList();
            rows.stream()
                    .flatMap(row -> Words.after("parentdev", row).stream())
                    .filter(address -> address.matches(PciFunction.ADDRESS))
                    .forEach(address -> inventory.host(stanza.host()).setPciAddress(heading.group(2), address));
            // Only ip link prints a mode.
            boolean ofAddresses = listsAddresses && !rows.get(0).contains("mode");
            List<Inet> addresses = ofAddresses ? addressesOf(stanza, inventory) : null;
            inventory.host(stanza.host()).add(interfaceOf(heading, rows, addresses, stanza.place()));
        }
    }

    private static NetInterface interfaceOf(
            Matcher heading, List<List<String>> rows, @Nullable List<Inet> addresses, Place place) {
        List<String> words = rows.get(0);
        List<String> link = row(rows, first -> first.startsWith("link/")).orElse(List.of("link/"));
        NetInterface.Status status = IpLink.statusOf(
                List.of(heading.group(4).split(",", 0)),
                Words.after("state", words).orElse(""),
                link.get(0).substring("link/".length()),
                row(rows, KINDS::contains).map(details -> details.get(0)).orElse(null));
        // A bond's members share its address, and keep their own as permaddr.
        Optional<String> mac = Words.after("permaddr", link).or(() -> Words.after(link.get(0), link));
        Optional<String> bondMode = row(rows, "bond"::equals).flatMap(bond -> Words.after("mode", bond));
        return new NetInterface(
                heading.group(2),
                Integer.parseInt(heading.group(1)),
                status,
                addresses,
                IpLink.mtu(Words.after("mtu", words).orElse("")),
                mac.orElse(null),
                Words.after("master", words).orElse(null),
                heading.group(3),
                bondMode.orElse(null),
                place);
    }

    private static Optional<List<String>> row(List<List<String>> rows, Predicate<String> firstWord) {
        return rows.stream().filter(row -> firstWord.test(row.get(0))).findFirst();
    }

    private static List<Inet> addressesOf(Stanza stanza, Inventory inventory) {
        List<Inet> addresses = new ArrayList<>();
        for (TranscriptLine line : stanza.body()) {
            if (line.text().startsWith("inet ")) {
                IpLink.addressOf(line).ifPresentOrElse(addresses::add, () -> line.reportUnread(inventory));
            }
        }
        return List.copyOf(addresses);
    }
}
