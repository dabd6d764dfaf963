package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;

/** The table of distances that ends {@code numactl -H}. */
final class Numactl implements ToolReader {
    private static final Pattern COLUMNS = Pattern.compile("node ++(\\d[\\d ]*+)");
    private static final Pattern ROW = Pattern.compile("(\\d{1,4}): ++([\\d ]++)");

    @Override
    public boolean opens(String line) {
        return line.equals("node distances:");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        for (Stanza stanza : stanzas) {
            for (Stanza table : stanza.parts(COLUMNS)) {
                List<Integer> nodes =
                        Words.numbers(table.heading().parts(COLUMNS).group(1));
                table.body()
                        .forEach(line -> line.match(ROW)
                                .ifPresent(row -> inventory
                                        .host(stanza.host())
                                        .setNumaDistances(
                                                Integer.parseInt(row.group(1)), nodes, Words.numbers(row.group(2)))));
            }
        }
    }
}
