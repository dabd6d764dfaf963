package org.btlsim.simulator.memory;

import java.util.Objects;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one host's registered memory, from flags or from its kernel; null where nothing is.
 *
 * @param numMtt of mthca
 * @param reservedMtts of mthca
 * @param memlock the limit on locked memory; null also if it is unlimited
 */
public record HostFacts(
        @Nullable Size ram,
        @Nullable Size pageSize,
        @Nullable Driver driver,
        @Nullable Integer logNumMtt,
        @Nullable Integer logMttsPerSeg,
        @Nullable Integer numMtt,
        @Nullable Integer reservedMtts,
        @Nullable Size memlock) {

    /** These facts, with their gaps filled from others. */
    public HostFacts over(HostFacts other) {
        return new HostFacts(
                ram == null ? other.ram : ram,
                pageSize == null ? other.pageSize : pageSize,
                driver == null ? other.driver : driver,
                logNumMtt == null ? other.logNumMtt : logNumMtt,
                logMttsPerSeg == null ? other.logMttsPerSeg : logMttsPerSeg,
                numMtt == null ? other.numMtt : numMtt,
                reservedMtts == null ? other.reservedMtts : reservedMtts,
                memlock == null ? other.memlock : memlock);
    }

    TranslationTable table() {
        if (ram == null) {
            throw new BadInputException(
                    "the host's RAM is not given",
                    "add --ram with a size such as 64GiB, or --local to read this machine");
        }
        return new TranslationTable(
                ram,
                Objects.requireNonNullElse(pageSize, TranslationTable.USUAL_PAGE),
                Objects.requireNonNullElse(logMttsPerSeg, TranslationTable.USUAL_LOG_MTTS_PER_SEG));
    }

    DriverSetup setupWith(Driver assumed) {
        return new DriverSetup(
                assumed,
                table(),
                Objects.requireNonNullElse(logNumMtt, 0),
                numMtt == null ? DriverSetup.USUAL_NUM_MTT : numMtt,
                reservedMtts == null ? DriverSetup.USUAL_RESERVED_MTTS : reservedMtts);
    }
}
