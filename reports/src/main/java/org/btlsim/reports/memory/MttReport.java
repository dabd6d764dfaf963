package org.btlsim.reports.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Table;
import org.btlsim.reports.document.Unit;
import org.btlsim.simulator.memory.DriverAdvice;
import org.btlsim.simulator.memory.MttSizing;
import org.btlsim.simulator.memory.Registration;
import org.btlsim.simulator.memory.TranslationTable;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;

/** The report of {@code memory mtt}. */
public final class MttReport {
    private final MttSizing sizing;
    private final TranslationTable table;

    private MttReport(MttSizing sizing) {
        this.sizing = sizing;
        this.table = sizing.table();
    }

    public static Report of(MttSizing sizing) {
        MttReport report = new MttReport(sizing);
        return Report.of(report::document, report::json).withData(report::data);
    }

    private Document document() {
        Document.Builder page = Document.titled(
                        "Registered memory for " + table.ram().toRoundedString() + " of RAM")
                .subtitle("Open MPI " + sizing.release(), "from source");
        Optional<Registration> own = sizing.own();
        if (own.isPresent()) {
            page.verdict(Figures.adviceOn(own.get())).verdict(own.get().openMpiSays());
            Optional.ofNullable(own.get().advice().modprobeLine())
                    .ifPresent(line -> page.paragraph("For /etc/modprobe.d:").code(line));
        } else {
            page.verdict(recommendation()).code(DriverAdvice.modprobeLineFor(table));
        }
        if (own.filter(known -> known.setup().driver() == Driver.MLX5).isPresent()) {
            page.paragraph("For an mlx4 adapter in the same host:");
        }
        page.table(working());
        if (own.isEmpty()) {
            page.table(drivers());
        }
        return page.chart(this::chart).findings(sizing.findings()).build();
    }

    private String recommendation() {
        int recommended = table.recommendedLogNumMtt();
        String opening = "log_num_mtt=" + recommended + " covers twice the RAM";
        return recommended > table.mostLogNumMtt()
                ? opening + ", but mlx4 cannot count past " + table.mostLogNumMtt() + ". For OFED 1.x, the most is:"
                : opening + ". Only the mlx4 driver of OFED 1.x needs it, as a line in /etc/modprobe.d:";
    }

    private Table working() {
        int recommended = table.recommendedLogNumMtt();
        Table.Builder steps = Figures.working()
                .row(Figures.step(
                        "Twice the RAM", Figures.product(2, table.ram().bytes()), table.wanted()))
                .row(Figures.step("Least to cover it", formula(recommended), table.limitAt(recommended)))
                .row(Figures.step(
                        "Kernel since 2012", formula(table.kernelLogNumMtt()) + kernelBound(), table.kernelLimit()));
        sizing.configuredLimit()
                .ifPresent(limit -> steps.row(Figures.step("Configured", formula(sizing.logNumMtt()), limit)));
        return steps.caption("Limit = 2^log_num_mtt x 2^log_mtts_per_seg x page size")
                .build();
    }

    private String formula(int logNumMtt) {
        return "2^" + logNumMtt + " x 2^" + table.logMttsPerSeg() + " x "
                + table.pageSize().bytes();
    }

    private String kernelBound() {
        if (table.kernelWantedSegments() < 1L << TranslationTable.LOG_FIXED_SEGMENTS) {
            return ", its floor";
        }
        return table.kernelLogNumMtt() == table.mostLogNumMtt() ? ", its cap" : "";
    }

    private Table drivers() {
        Table.Builder rows = Table.builder()
                .caption("By driver (name yours with --driver, or use --local)")
                .left("Driver")
                .right("Limit")
                .left("Open MPI", "Tuning", "Why");
        for (Registration driver : sizing.drivers()) {
            rows.row(
                    driver.setup().driver().label(),
                    Figures.limitOf(driver.setup()),
                    driver.assumed().warns() ? "warns" : "silent",
                    driver.advice().tuning().label(),
                    driver.advice().why());
        }
        return rows.build();
    }

    private Chart chart() {
        int recommended = table.recommendedLogNumMtt();
        List<BarChart.Group> bars = new ArrayList<>(List.of(
                bar("Twice the RAM", Colour.NEUTRAL, table.wanted()),
                bar("log_num_mtt=" + recommended, Colour.of(0), table.limitAt(recommended)),
                bar("Kernel since 2012", Colour.of(0), table.kernelLimit()),
                bar("Kernel before 2012", Colour.of(0), table.limitAt(TranslationTable.LOG_FIXED_SEGMENTS))));
        sizing.configuredLimit()
                .ifPresent(limit -> bars.add(bar("Configured: " + sizing.logNumMtt(), Colour.of(1), limit)));
        return new BarChart("What one mlx4 adapter can register", Axis.linear("Memory", Unit.BYTES), bars);
    }

    private static BarChart.Group bar(String label, Colour colour, Size size) {
        return BarChart.Group.of(label, colour, (double) size.bytes());
    }

    private void json(Json json) {
        json.text("openmpi", sizing.release().name())
                .bytes("ram_bytes", table.ram())
                .bytes("page_size_bytes", table.pageSize())
                .number("log_mtts_per_seg", table.logMttsPerSeg())
                .number("recommended_log_num_mtt", table.recommendedLogNumMtt())
                .bytes("recommended_limit_bytes", table.limitAt(table.recommendedLogNumMtt()))
                .bytes("kernel_limit_bytes", table.kernelLimit())
                .bytes("configured_limit_bytes", sizing.configuredLimit().orElse(null))
                .array("drivers", sizing.drivers(), Figures::registration)
                .findings(sizing.findings());
    }

    private DataTable data() {
        List<String> columns = List.of(
                "driver", "ram_bytes", "recommended_log_num_mtt", "limit_bytes", "tuning", "openmpi_warns", "modprobe");
        return new DataTable(columns, rows -> {
            for (Registration driver : sizing.drivers()) {
                rows.add(
                        driver.setup().driver().label(),
                        table.ram(),
                        table.recommendedLogNumMtt(),
                        driver.setup().limit().orElse(null),
                        driver.advice().tuning().label(),
                        driver.assumed().warns(),
                        driver.advice().modprobeLine());
            }
        });
    }
}
