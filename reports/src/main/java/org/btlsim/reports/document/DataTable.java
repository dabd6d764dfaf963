package org.btlsim.reports.document;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A table for programs. Its rows are streamed, so there may be millions.
 *
 * <pre>{@code
 * new DataTable(List.of("size", "seconds"), rows -> messages.forEach(m -> rows.add(m.size(), m.time())))
 * }</pre>
 */
public record DataTable(List<String> columns, Consumer<Rows> rows) {
    /** Where the rows go. */
    public interface Rows {
        /**
         * Adds a row. Null and NaN are blank; a Size is written in bytes, a Bandwidth in Mb/s and a Time in seconds;
         * numbers stay numbers and anything else is text.
         */
        void add(@Nullable Object... cells);
    }

    public DataTable {
        columns = List.copyOf(columns);
    }
}
