package org.btlsim.simulator.input;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where something was written.
 *
 * @param file the file as the user named it, or a flag such as {@code --mca}
 * @param line counted from 1; 0 when the place has no lines
 */
public record Place(String file, int line) {
    /** A whole file, or a flag. */
    @Internal
    public static Place of(String file) {
        return new Place(file, 0);
    }

    /** What a reader makes of the text here. Its refusal gains this place, unless it has a more exact one. */
    @Internal
    public <T extends @Nullable Object> T read(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInputException e) {
            throw e.at(this);
        }
    }

    public boolean hasLine() {
        return line > 0;
    }

    @Override
    public String toString() {
        return hasLine() ? file + ":" + line : file;
    }
}
