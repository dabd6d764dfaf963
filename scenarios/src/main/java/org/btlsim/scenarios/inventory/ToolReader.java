package org.btlsim.scenarios.inventory;

import java.util.List;
import org.btlsim.scenarios.importing.Inventory;

/** One format, whose output is a series of stanzas. */
interface ToolReader {
    /** Whether the line, stripped of its indent, starts a stanza. */
    boolean opens(String line);

    /** Whether a line that would open a stanza of this tool is an ordinary one within a stanza of that other. */
    default boolean yieldsTo(ToolReader other) {
        return false;
    }

    /** Whether a stanza has such a line at most once, so that another one shows that a heading was lost. */
    default boolean isLandmark(String line) {
        return false;
    }

    /** Whether a stanza that opens like this tool's is really one. */
    default boolean owns(Stanza stanza) {
        return true;
    }

    /** Reads all of this tool's stanzas in one file. */
    void read(List<Stanza> stanzas, Inventory inventory);
}
