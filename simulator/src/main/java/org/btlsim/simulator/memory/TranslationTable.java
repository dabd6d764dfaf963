package org.btlsim.simulator.memory;

import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.units.Size;

/**
 * The arithmetic of an adapter's memory translation table (MTT): one entry for each page that is registered, handed
 * out in segments of 2^{@code log_mtts_per_seg} entries.
 *
 * @param ram usable, as {@code MemTotal} gives it
 */
public record TranslationTable(Size ram, Size pageSize, int logMttsPerSeg) {
    public static final Size USUAL_PAGE = Size.ofKiB(4);
    public static final int USUAL_LOG_MTTS_PER_SEG = 3;
    /** The driver counts entries in 32 bits, and so stops at 2^31. */
    public static final int LOG_MOST_ENTRIES = 31;
    /** The segments that mainline mlx4 always had, and still starts from. */
    public static final int LOG_FIXED_SEGMENTS = 20;

    static final int MOST_LOG_MTTS_PER_SEG = 7;
    private static final Size LARGEST_PAGE = Size.ofGiB(1);

    public TranslationTable {
        Ram.requirePlausible(ram);
        CheckedBytes.requireWithin("log_mtts_per_seg", logMttsPerSeg, 0, MOST_LOG_MTTS_PER_SEG);
        if (Long.bitCount(pageSize.bytes()) != 1
                || pageSize.compareTo(USUAL_PAGE) < 0
                || pageSize.compareTo(LARGEST_PAGE) > 0) {
            throw new BadInputException(
                    "a page size of " + pageSize + " is not a power of two from 4 KiB to 1 GiB",
                    "give what getconf PAGESIZE prints, usually 4096");
        }
        if (ram.bytes() < pageSize.bytes() << logMttsPerSeg) {
            throw new BadInputException(
                    ram + " of RAM is less than one segment of 2^" + logMttsPerSeg + " pages of " + pageSize,
                    "check the units of the RAM and the page size");
        }
    }

    /** With the usual page and segment. */
    public static TranslationTable of(Size ram) {
        return new TranslationTable(ram, USUAL_PAGE, USUAL_LOG_MTTS_PER_SEG);
    }

    /** Twice the RAM: a page may be registered more than once, and segments are seldom full. */
    public Size wanted() {
        return CheckedBytes.product(2, ram.bytes());
    }

    /** The memory that one segment maps. */
    public Size segment() {
        return Size.ofBytes(pageSize.bytes() << logMttsPerSeg);
    }

    /** The memory that this many segments map. */
    public Size limitOf(long segments) {
        return CheckedBytes.product(segments, segment().bytes());
    }

    /** The limit that a value of {@code log_num_mtt} gives. */
    public Size limitAt(int logNumMtt) {
        return limitOf(1L << logNumMtt);
    }

    /** The fewest segments that map twice the RAM. */
    public long wantedSegments() {
        return (wanted().bytes() + segment().bytes() - 1) / segment().bytes();
    }

    /** The smallest {@code log_num_mtt} that maps twice the RAM. */
    public int recommendedLogNumMtt() {
        return ceilingLog(wantedSegments());
    }

    /** The largest {@code log_num_mtt} that the driver can count. */
    public int mostLogNumMtt() {
        return LOG_MOST_ENTRIES - logMttsPerSeg;
    }

    /** The segments that the kernel asks for, before its floor, cap and rounding. It drops fractions. */
    public long kernelWantedSegments() {
        return (2 * (ram.bytes() / pageSize.bytes())) >> logMttsPerSeg;
    }

    /** The logarithm of the segments that mainline Linux has picked since 2012. */
    public int kernelLogNumMtt() {
        return Math.max(LOG_FIXED_SEGMENTS, Math.min(mostLogNumMtt(), ceilingLog(kernelWantedSegments())));
    }

    public Size kernelLimit() {
        return limitAt(kernelLogNumMtt());
    }

    static int ceilingLog(long count) {
        return Long.SIZE - Long.numberOfLeadingZeros(count - 1);
    }
}
