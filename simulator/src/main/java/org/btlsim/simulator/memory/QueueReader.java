package org.btlsim.simulator.memory;

import java.util.Arrays;
import java.util.List;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.CNumber;
import org.btlsim.simulator.release.MemoryTrait;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** Reads one queue as {@code setup_qps} does, in C's ints. What Open MPI refuses is bad input. */
record QueueReader(String text, List<String> fields, Release release) {
    static ReceiveQueue read(String text, Release release) {
        QueueReader reader = new QueueReader(text, fieldsOf(text), release);
        if (!text.startsWith("P,") && !text.startsWith("S,") && !text.startsWith("X,")) {
            throw reader.refusal(
                    "does not start with P, S or X and a comma",
                    "write the type in upper case, with no blanks or quotes");
        }
        ReceiveQueue queue = text.startsWith("P") ? reader.perPeer() : reader.shared();
        if (queue.size() < 0 || queue.count() < 0) {
            throw reader.refusal(
                    "has a negative size or count, which cannot be allocated", "give numbers from 1 to 2147483647");
        }
        return queue;
    }

    /** The fields after the type. Open MPI keeps an empty field, unless it is the last. */
    static List<String> fieldsOf(String queue) {
        List<String> parts = Arrays.asList(queue.split(",", -1));
        return parts.subList(1, queue.endsWith(",") ? parts.size() - 1 : parts.size());
    }

    /** As C's atoi: the digits up to the first other character, cut to 32 bits; 0 if there are none. */
    static int atoi(String field) {
        return (int) CNumber.decimal(field).signed();
    }

    private ReceiveQueue perPeer() {
        requireFields(5, "size, count, low mark, window and reserve");
        int count = field(1, 256);
        int low = lowMark(count);
        int window = field(3, (count - low) * 2);
        boolean checked = release.has(MemoryTrait.CHECKS_WINDOW);
        if (window == 0 || (checked && window < 0)) {
            throw refusal(
                    "has a window of " + window
                            + (checked ? "" : ", by which Open MPI " + release + " divides, and crashes"),
                    "make the fourth number at least " + (count - low));
        }
        return new ReceiveQueue.PerPeer(
                text, field(0, 0), count, low, window, Math.max(0, field(4, count * 2 / window)));
    }

    private ReceiveQueue shared() {
        boolean grows = release.has(MemoryTrait.SHARED_QUEUES_GROW);
        requireFields(
                grows ? 6 : 4, "size, count, low mark, pending sends" + (grows ? ", initial count and limit" : ""));
        int count = field(1, 256);
        int low = lowMark(count);
        int initial = grows ? field(4, count / 4) : count;
        if (initial > count) {
            throw refusal("starts with " + initial + " buffers, more than its " + count, "lower the fifth number");
        }
        int limit = field(5, (initial - initial / 4) / 4);
        if (grows && limit > count) {
            throw refusal(
                    "has a limit of " + limit + ", more than its " + count + " buffers", "lower the sixth number");
        }
        return new ReceiveQueue.Shared(text, field(0, 0), count, low, Math.max(0, initial), text.startsWith("X"));
    }

    private int lowMark(int count) {
        int low = field(2, count - count / 4);
        if (count <= low) {
            throw refusal(
                    "has " + count + " buffers, no more than its low mark of " + low,
                    "make the second number greater than the third");
        }
        return low;
    }

    private void requireFields(int most, String names) {
        if (fields.size() < 2 || fields.size() > most) {
            throw refusal(
                    "has " + Numbers.count(fields.size(), "number") + ", and Open MPI " + release + " takes 2 to "
                            + most,
                    "give, in this order, " + names);
        }
    }

    private int field(int index, int fallback) {
        if (index >= fields.size() || fields.get(index).isEmpty()) {
            return fallback == 0 ? 1 : fallback;
        }
        return atoi(fields.get(index));
    }

    private BadInputException refusal(String problem, String remedy) {
        return new BadInputException("the queue " + Spelling.quote(text) + " " + problem, remedy);
    }
}
