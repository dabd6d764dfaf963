package org.btlsim.simulator.audit.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.Value;
import org.btlsim.simulator.mca.ValueReader;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.text.Spelling;

/** A setting that loses to one with another value. */
record OverruledSetting(Entry loser, Entry winner) {
    private record Origin(String file, Layer layer) {
        static Origin of(Entry entry) {
            return new Origin(entry.place().file(), entry.layer());
        }
    }

    /** Each loser with the setting that beats it: a later one in its own file and layer, or else the final one. */
    static Stream<OverruledSetting> in(JobSettings job) {
        Catalogue catalogue = new Catalogue(job.setup());
        ValueReader reader = new ValueReader(job.release());
        Stream<OverruledSetting> ofOpenMpi = job.winners()
                .filter(winner -> !job.losersTo(winner).isEmpty() && !catalogue.ignores(winner, job))
                .flatMap(winner -> among(job.rivalsOf(winner.name()), winner))
                .filter(pair -> pair.differs(reader));
        return Stream.concat(ofOpenMpi, ofUcx(job));
    }

    /** A variable of UCX also loses to a stronger name for it: the one with MPI_, or RAILS for LANES. */
    private static Stream<OverruledSetting> ofUcx(JobSettings job) {
        List<Entry> winners = job.winners(Namespace.UCX).toList();
        UcxConfiguration variables = new UcxConfiguration(
                job.setup().ucxVersion(), winners.stream().map(Entry::setting).toList());
        return winners.stream()
                .flatMap(entry -> variables.variable(entry.name()).stream().flatMap(variable -> {
                    String strongest = variables
                            .winner(variable.name().replaceFirst("(MAX_(RNDV|EAGER|RMA))_LANES", "$1_RAILS"))
                            .map(Setting::name)
                            .orElse(entry.name());
                    List<Entry> rivals = job.rivalsOf(Namespace.UCX, strongest);
                    return Stream.concat(
                            among(job.rivalsOf(Namespace.UCX, entry.name()), entry),
                            Stream.of(new OverruledSetting(entry, rivals.get(rivals.size() - 1))));
                }))
                .filter(pair -> pair.loser.resolved()
                        && pair.winner.resolved()
                        && !variables.read(pair.loser.setting()).equals(variables.read(pair.winner.setting())));
    }

    private static Stream<OverruledSetting> among(List<Entry> rivals, Entry winner) {
        Map<Origin, Entry> lastInOrigin = new HashMap<>();
        rivals.forEach(entry -> lastInOrigin.put(Origin.of(entry), entry));
        return rivals.stream().map(loser -> {
            Entry last = lastInOrigin.getOrDefault(Origin.of(loser), loser);
            return new OverruledSetting(loser, last.equals(loser) ? winner : last);
        });
    }

    private boolean differs(ValueReader reader) {
        return loser.resolved()
                && winner.resolved()
                && !loser.text().equals(winner.text())
                && !(reader.read(loser.name(), loser.text()) instanceof Value.Whole whole
                        && whole.equals(reader.read(winner.name(), winner.text())));
    }

    boolean isWithinOneFile() {
        return Origin.of(loser).equals(Origin.of(winner));
    }

    boolean isByOverrideFile() {
        return winner.layer() == Layer.OVERRIDE_FILE && !isWithinOneFile();
    }

    /** The start of a message. */
    String sentence() {
        return loser.name() + " " + Spelling.quote(loser.text()) + " loses to " + Spelling.quote(winner.text()) + " at "
                + winner.place() + ".";
    }
}
