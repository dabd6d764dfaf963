package org.btlsim.scenarios.benchmark;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;

/** A benchmark that prints a header and then one row for each size. It remembers the banners that it has seen. */
interface TableFormat {
    /** How to read the rows that follow, if this line is a header of the tool's. */
    Optional<RowLayout> read(OutputLine line);

    /** The columns of one table. */
    interface RowLayout {
        default int sizeColumn() {
            return 0;
        }

        /** How many cells a row needs: at least a size and a result. */
        default int width() {
            return 2;
        }

        /** The rows as a benchmark; none if they are not by size. An unknown unit is bad input. */
        Optional<Benchmark> table(List<ResultRow> rows, Place place);
    }
}
