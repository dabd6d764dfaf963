package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Numbers;

/** Cables without a rate, which leave throughput, oversubscription and maximum flows open. */
final class LinkUnknown implements FabricRule {
    @Override
    public List<Finding> check(Survey survey) {
        Fabric fabric = survey.fabric();
        List<Rack> racks = fabric.racks().stream()
                .filter(rack -> rack.rails().stream().anyMatch(rail -> rail.link() == null))
                .toList();
        List<Cable> cables = fabric.switches().cables().stream()
                .filter(cable -> cable.link() == null)
                .toList();
        List<Finding> findings = new ArrayList<>();
        if (!racks.isEmpty()) {
            findings.add(finding(
                    "a rail of " + Roster.inBrief(Rack.namesOf(racks)),
                    racks.get(0).group().place()));
        }
        if (!cables.isEmpty()) {
            List<String> names =
                    cables.stream().map(fabric.switches()::name).distinct().toList();
            findings.add(finding(
                    Numbers.count(cables.size(), "cable") + " between switches (" + Roster.inBrief(names) + ")",
                    cables.get(0).place()));
        }
        return findings;
    }

    private static Finding finding(String what, Place place) {
        return Finding.note(
                        RuleId.LINK_UNKNOWN,
                        "No rate is given for " + what + ", so the figures that need it are left open.")
                .at(place)
                .withAdvice("replace `link: unknown` with the rate");
    }
}
