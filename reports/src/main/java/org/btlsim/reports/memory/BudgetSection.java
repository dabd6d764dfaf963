package org.btlsim.reports.memory;

import java.util.List;
import java.util.Map;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.simulator.memory.MemoryBudget;
import org.btlsim.simulator.memory.QueueMemory;
import org.btlsim.simulator.memory.Registration;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Numbers;

/**
 * The memory budgets within another command's report. Their findings are left to that command, which lists them with
 * its own.
 */
public final class BudgetSection {
    private static final int MOST_PARAGRAPHS = 10;

    private BudgetSection() {}

    /** Adds a heading and a paragraph for budgets that read alike; nothing if there are none. */
    public static void addTo(Document.Builder page, List<MemoryBudget> budgets) {
        if (!budgets.isEmpty()) {
            page.heading("Memory");
        }
        Map<String, List<MemoryBudget>> byText =
                Groups.of(budgets, budget -> queuesOf(budget) + registrationOf(budget));
        byText.entrySet().stream()
                .limit(MOST_PARAGRAPHS)
                .forEach(alike -> page.paragraph(hostsOf(alike.getValue()) + ": " + alike.getKey()));
        if (byText.size() > MOST_PARAGRAPHS) {
            page.paragraph("JSON has the budgets of the other hosts.");
        }
    }

    /** Writes the list {@code memory}; nothing if there are no budgets. */
    public static void addTo(Json json, List<MemoryBudget> budgets) {
        if (!budgets.isEmpty()) {
            json.array("memory", budgets, BudgetSection::fields);
        }
    }

    private static String hostsOf(List<MemoryBudget> alike) {
        List<String> names = alike.stream()
                .flatMap(budget -> budget.group().names().stream())
                .toList();
        return names.get(0) + (names.size() == 1 ? "" : " and " + Numbers.count(names.size() - 1L, "like host"));
    }

    private static String queuesOf(MemoryBudget budget) {
        QueueMemory queues = budget.queues();
        return queues == null
                ? "No openib rail is in use, and what other transports pin is not modelled."
                : new QueuesReport(queues).inBrief();
    }

    private static String registrationOf(MemoryBudget budget) {
        Registration registration = budget.registration();
        if (registration == null) {
            return "";
        }
        String limit = registration
                .setup()
                .limit()
                .map(size -> " Each adapter can register " + size.toRoundedString() + ".")
                .orElse("");
        String cap = registration
                .capPerProcess(budget.processes())
                .filter(size -> budget.queues() != null)
                .map(size -> " openib lets a process register " + size.toRoundedString() + " on each adapter.")
                .orElse("");
        return " " + Figures.adviceOn(registration) + limit + cap;
    }

    private static void fields(Json json, MemoryBudget budget) {
        QueueMemory queues = budget.queues();
        Registration registration = budget.registration();
        json.text("first_host", budget.group().names().get(0))
                .number("hosts", budget.group().names().size())
                .number("processes", budget.processes())
                .bytes("ram_bytes", budget.group().memory().ram())
                .object("queues", queues == null ? null : new QueuesReport(queues)::figures)
                .object("registration", registration == null ? null : item -> Figures.registration(item, registration));
    }
}
