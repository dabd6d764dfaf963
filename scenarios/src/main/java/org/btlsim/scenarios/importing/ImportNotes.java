package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** What the parts of an import share: the user's choices, and the ports and findings so far. */
final class ImportNotes {
    private final ImportOptions options;
    private final List<Port> ports = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    ImportNotes(ImportOptions options) {
        this.options = options;
    }

    int rankNode() {
        return options.rankNode();
    }

    /** True if no release was chosen, since the scenario then takes one that has all of its BTLs. */
    boolean releaseHas(String btl) {
        return options.release() == null || options.release().btl(btl).isPresent();
    }

    /**
     * The link that the files give, else the one supplied; if there is neither, that is reported.
     *
     * @param lack a sentence that says what has no rate
     * @param source how to get the rate from the system, as an imperative clause
     */
    @Nullable
    Link linkOrSupplied(@Nullable Link link, Place place, String lack, String source) {
        if (link != null) {
            return link;
        }
        Link suppliedLink = options.link();
        if (suppliedLink == null) {
            add(Finding.warning(
                            RuleId.RATE_MISSING,
                            lack + " The scenario says \"link: unknown\" there, so it has no true weights or times.")
                    .at(place)
                    .withAdvice(source + ", or give the rate with --link"));
        } else {
            add(Finding.note(RuleId.RATE_MISSING, lack + " The scenario has " + suppliedLink + " there, from --link.")
                    .at(place));
        }
        return suppliedLink;
    }

    void add(Port port) {
        ports.add(port);
    }

    void add(Finding finding) {
        findings.add(finding);
    }

    List<Port> ports() {
        return List.copyOf(ports);
    }

    /** The gravest first. */
    List<Finding> findings() {
        return findings.stream().sorted(Comparator.comparing(Finding::severity)).toList();
    }
}
