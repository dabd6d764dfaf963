package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.memory.BudgetSection;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.RailView;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** A simulation for programs: its JSON fields and its CSV table. */
final class SimulationData {
    static final List<String> COLUMNS =
            List.of("size", "protocol", "rail", "bytes", "seconds", "ideal_seconds", "bottleneck");

    private SimulationData() {}

    static void write(Json json, Simulation simulation) {
        Connection connection = simulation.connection();
        Optional<Capacity> capacity = simulation.timing().capacity();
        json.text("name", simulation.scenario().name())
                .text("openmpi", connection.release().name())
                .text("ucx", simulation.ucx().map(UcxVersion::name).orElse(null))
                .text("pml", connection.pml().simulated())
                .text("likely_pml", connection.pml().likely())
                .text("evidence", simulation.isRecorded() ? "recorded" : "from source")
                .text("recorded_on", simulation.connection().evidence().recordedOn())
                .text("from", connection.from())
                .text("to", connection.to())
                .texts("verdict", simulation.verdict())
                .array(
                        "rails",
                        simulation.rails(),
                        (item, rail) -> rail(item, rail).number("long_run_share", longRunShare(simulation, rail)))
                .array("receiver_rails", simulation.receiverRails(), SimulationData::rail)
                .array("messages", simulation.messages(), (item, message) -> message(item, message, capacity));
        ThroughputSection throughput = ThroughputSection.of(simulation).orElse(null);
        json.object("throughput", throughput == null ? null : throughput::write);
        ApplicationSection.of(simulation).ifPresent(section -> json.object("application", section::write));
        simulation.observation().ifPresent(observation -> CountersSection.write(json, observation));
        BudgetSection.addTo(json, simulation.budgets());
        json.findings(simulation.findings());
    }

    private static Json rail(Json json, RailView rail) {
        return json.text("name", rail.name())
                .text("btl", rail.btl())
                .text("transport", rail.transport().orElse(null))
                .mbps("link_mbps", rail.link().orElse(null))
                .mbps("declared_mbps", rail.declared().orElse(null))
                .number("weight", rail.weight().orElse(Double.NaN));
    }

    private static double longRunShare(Simulation simulation, RailView rail) {
        return simulation.knowsSplits() ? simulation.longRun(simulation.large()).share(rail.name()) : Double.NaN;
    }

    private static void message(Json json, Message message, Optional<Capacity> capacity) {
        Map<String, Size> bytes = message.bytes();
        json.bytes("size", message.size())
                .text("protocol", message.protocol().label())
                .object("bytes", bytes.isEmpty() ? null : rails -> bytes.forEach(rails::bytes))
                .seconds("seconds", message.time().orElse(null))
                .seconds("ideal_seconds", ideal(message, capacity))
                .text("bottleneck", bottleneck(message));
    }

    /** One row for each message and rail. */
    static DataTable table(Simulation simulation) {
        return new DataTable(COLUMNS, rows -> addRows(rows, simulation, List.of()));
    }

    static void addRows(DataTable.Rows rows, Simulation simulation, List<String> leadingCells) {
        Optional<Capacity> capacity = simulation.timing().capacity();
        List<RailView> rails = simulation.rails();
        for (Message message : simulation.messages()) {
            Map<String, Size> bytes = message.bytes();
            for (RailView rail : rails) {
                List<@Nullable Object> cells = new ArrayList<>(leadingCells);
                cells.add(message.size());
                cells.add(message.protocol().label());
                cells.add(rail.name());
                cells.add(bytes.get(rail.name()));
                cells.add(message.time().orElse(null));
                cells.add(ideal(message, capacity));
                cells.add(bottleneck(message));
                rows.add(cells.toArray());
            }
        }
    }

    private static @Nullable Time ideal(Message message, Optional<Capacity> capacity) {
        return capacity.map(all -> all.idealTime(message.size())).orElse(null);
    }

    private static @Nullable String bottleneck(Message message) {
        return message.transfer()
                .map(transfer -> transfer.bottleneck().toString())
                .orElse(null);
    }
}
