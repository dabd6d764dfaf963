package org.btlsim.simulator.fabric.topology;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;

/** The addresses of a rack's first host, and what Open MPI can tell from them. */
final class Networks {
    private static final int LOOPBACK = 127;

    private final List<Address> addresses = new ArrayList<>();

    Networks(List<Rail> rails) {
        rails.stream().map(Rail::address).filter(Objects::nonNull).forEach(addresses::add);
    }

    /** The networks that settings such as {@code btl_tcp_if_include} name. */
    static List<Address> namedIn(Scenario scenario) {
        List<Setting> settings = new ArrayList<>(scenario.settings());
        scenario.groups().forEach(group -> settings.addAll(group.settings()));
        return settings.stream()
                .map(Setting::text)
                .filter(text -> text.contains("/"))
                .flatMap(text -> Stream.of(text.split("[^\\d./]+", -1)))
                .distinct()
                .flatMap(word -> Address.tryParse(word).stream())
                .toList();
    }

    /** Which networks they lie in. */
    List<Integer> numbers() {
        return addresses.stream().map(address -> address.network().bits()).toList();
    }

    /** All else that matters: their size, whether they are private, and which settings and other rails match them. */
    String traits(List<Address> named) {
        StringBuilder traits = new StringBuilder().append(sharedWith(this));
        for (Address address : addresses) {
            traits.append(List.of(address.prefixLength(), address.isPrivate(), address.bits() >>> 24 == LOOPBACK));
            named.forEach(network -> traits.append(network.contains(address)));
        }
        return traits.toString();
    }

    /** Two bits for each address here and each there: whether either lies in the other's network. */
    BitSet sharedWith(Networks other) {
        BitSet shared = new BitSet();
        int bit = 0;
        for (Address near : addresses) {
            for (Address far : other.addresses) {
                shared.set(bit++, near.contains(far));
                shared.set(bit++, far.contains(near));
            }
        }
        return shared;
    }
}
