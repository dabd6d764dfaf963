package org.btlsim.scenarios.importing;

import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Link;

/** The findings and phrases that hosts and fabrics share. */
final class PortFindings {
    private PortFindings() {}

    static Finding truncated(Place place, String missing) {
        return Finding.error(
                        RuleId.TRUNCATED_DUMP,
                        "The text is incomplete: it lacks " + missing
                                + ". The real system may be larger than the scenario.")
                .at(place)
                .withAdvice("save the whole output again, straight into a file");
    }

    /** The finding for a port or cable that is not active. */
    static Finding inactive(String subject, String state) {
        if (state.equals(Port.DOWN) || state.equals(Port.UNKNOWN)) {
            String how = state.equals(Port.DOWN) ? " is down" : " has no known state";
            return Finding.note(RuleId.PORT_DOWN, subject + how + ", and is left out.");
        }
        return Finding.warning(RuleId.PORT_DOWN, subject + " is connected but still " + state + ", and is left out.")
                .withAdvice("check with sminfo that a subnet manager is running");
    }

    static Finding degraded(String message) {
        return Finding.warning(RuleId.PORT_DEGRADED, message)
                .withAdvice("unless that is by design, reseat or replace the cable");
    }

    /** "4x QDR (32 Gb/s)". */
    static String withRate(Link link) {
        String rate = Numbers.brief(link.rate().toMbps() / 1000) + " Gb/s";
        return link.lane() == null ? rate : link + " (" + rate + ")";
    }

    /** "eth0 on node01", or without a host name just "eth0". */
    static String label(String host, String port) {
        return host.isEmpty() ? port : port + " on " + host;
    }
}
