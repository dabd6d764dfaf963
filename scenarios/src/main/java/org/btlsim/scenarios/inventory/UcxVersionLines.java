package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;

/** {@code ucx_info -v}. From 1.14 it tells the library that is loaded from the headers, and the library counts. */
final class UcxVersionLines implements ToolReader {
    private static final Pattern HEADING =
            Pattern.compile("#? *+(?:Library version: *+|Version |UCT version=)(1\\.\\d{1,3}(?:\\.\\d{1,3})?)\\b.*");
    private static final Pattern SEQUEL = Pattern.compile("#? *+(?:Git branch |[Cc]onfigured with:).*");

    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).matches();
    }

    /** Any script may have the comment "Version 1.2". */
    @Override
    public boolean owns(Stanza stanza) {
        return !stanza.heading().text().contains("Version ")
                || stanza.lines().anyMatch(line -> line.match(SEQUEL).isPresent());
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        stanzas.forEach(stanza ->
                inventory.addUcxVersion(stanza.heading().parts(HEADING).group(1), stanza.place()));
    }
}
