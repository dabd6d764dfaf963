package org.btlsim.simulator.fabric.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.scenario.Rail;

/** The cables of one rail of a rack: one for each of its hosts, or for each member of their bonds. */
public record RackPort(Rack rack, int index) {
    /** Each switch's ports. */
    public static List<List<RackPort>> bySwitch(Fabric fabric) {
        List<List<RackPort>> ports = Stream.<List<RackPort>>generate(ArrayList::new)
                .limit(fabric.switches().size())
                .toList();
        for (Rack rack : fabric.racks()) {
            rack.ports().forEach(index -> ports.get(rack.switchOf(index)).add(new RackPort(rack, index)));
        }
        return ports;
    }

    public Rail rail() {
        return rack.rails().get(index);
    }

    public int switchNumber() {
        return rack.switchOf(index);
    }

    public int count() {
        return rack.size() * rail().members();
    }

    /** Of one cable; NaN if unknown. */
    public double bytesPerSecond() {
        return Cable.bytesPerSecond(rail().link());
    }
}
