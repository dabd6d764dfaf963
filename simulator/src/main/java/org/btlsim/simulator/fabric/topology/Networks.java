package org.btlsim.simulator.fabric.topology;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;

/** The addresses of a rack's first host, and what Open MPI can tell from them. */
final class Networks {
    private static final int LOOPBACK = 127;

    private final List<Address> addresses = new ArrayList<>();

    Networks(List<Rail> rails) {
        for (Rail rail : rails) {
            if (rail.address() != null) {
                addresses.add(rail.address());
            }
        }
    }

    /** The networks that settings such as {@code btl_tcp_if_include} name. */
    static List<Address> namedIn(Scenario scenario) {
        List<Setting> settings = new ArrayList<>(scenario.settings());
        for (HostGroup group : scenario.groups()) {
            settings.addAll(group.settings());
        }
        Set<String> words = new LinkedHashSet<>();
        for (Setting setting : settings) {
            if (setting.text().contains("/")) {
                words.addAll(List.of(setting.text().split("[^\\d./]+", -1)));
            }
        }
        List<Address> named = new ArrayList<>();
        for (String word : words) {
            Address.tryParse(word).ifPresent(named::add);
        }
        return named;
    }

    /** Which networks they lie in. */
    List<Integer> numbers() {
        List<Integer> numbers = new ArrayList<>();
        for (Address address : addresses) {
            numbers.add(address.network().bits());
        }
        return numbers;
    }

    /** All else that matters: their size, whether they are private, and which settings and other rails match them. */
    List<Object> traits(List<Address> named) {
        List<Object> traits = new ArrayList<>(List.of(sharedWith(this)));
        for (Address address : addresses) {
            traits.addAll(List.of(address.prefixLength(), address.isPrivate(), address.bits() >>> 24 == LOOPBACK));
            for (Address network : named) {
                traits.add(network.contains(address));
            }
        }
        return traits;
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
