package org.btlsim.simulator.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.MemoryTrait;
import org.btlsim.simulator.text.Spelling;

/** Judges receive queues against the release and its other settings, as the rest of {@code setup_qps} does. */
public final class QueueRules {
    private static final Pattern PLAIN_NUMBER = Pattern.compile("\\s*(\\+?\\d{1,9})?\\s*");

    private final ReceiveQueues queues;
    private final Configuration settings;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    private QueueRules(ReceiveQueues queues) {
        this.queues = queues;
        this.settings = queues.settings();
        checkXrc();
        checkLastSize();
        checkFreeList();
        if (!queues.isDefault()) {
            queues.queues().forEach(this::checkQueue);
            checkOrder();
            checkLongestFragment();
        }
    }

    /** Finds what openib would refuse or warn of in its queues, set or default. Empty without openib. */
    public static List<Finding> check(Configuration settings) {
        if (ReceiveQueues.btlIn(settings.release()).isEmpty()) {
            return List.of();
        }
        try {
            return List.copyOf(new QueueRules(ReceiveQueues.of(settings)).findings);
        } catch (BadInputException refusal) {
            return List.of(refused(settings, refusal.problem(), refusal.remedy()));
        }
    }

    /** Why openib refuses its queues, as a clause; empty if it takes them. */
    public static Optional<String> refusal(Configuration settings) {
        try {
            return new QueueRules(ReceiveQueues.of(settings)).problems.stream().findFirst();
        } catch (BadInputException refusal) {
            return Optional.of(refusal.problem());
        }
    }

    private void checkXrc() {
        if (!queues.queues().get(0).isXrc()) {
            return;
        }
        if (!settings.release().has(MemoryTrait.XRC)) {
            refuse(
                    "Open MPI " + settings.release() + " cannot be built with X queues",
                    "use S queues: " + queues.text().replace("X,", "S,"));
        } else if (queues.modulesPerRail() > 1) {
            refuse(
                    "X queues cannot serve more than one BTL on a port",
                    "leave " + ReceiveQueues.BTLS_PER_LID + " at 1");
        }
    }

    private void checkLastSize() {
        long last = queues.lastSize();
        long eagerLimit = inForce(ReceiveQueues.EAGER_LIMIT, ReceiveQueues.eagerLimit(settings), last);
        long maxSendSize = inForce(ReceiveQueues.MAX_SEND_SIZE, ReceiveQueues.maxSendSize(settings), last);
        long needed = Math.max(eagerLimit, maxSendSize);
        String limit = eagerLimit > maxSendSize ? ReceiveQueues.EAGER_LIMIT : ReceiveQueues.MAX_SEND_SIZE;
        String resize = queues.isDefault()
                ? "set " + ReceiveQueues.MAX_SEND_SIZE + " to " + needed + " too"
                : "make the last queue's size " + needed;
        if (last < needed) {
            refuse("the last queue's buffers of " + last + " bytes cannot hold the " + needed + " of " + limit, resize);
        } else if (last > needed) {
            doubt(
                    "The last queue's buffers have " + last + " bytes, but no fragment has more than " + needed
                            + ". Open MPI warns, and the rest is pinned for nothing.",
                    resize);
        }
    }

    /** The modules keep default limits that no queue can hold. */
    private void checkLongestFragment() {
        int largest =
                queues.queues().stream().mapToInt(ReceiveQueue::size).max().orElseThrow();
        long longest = Math.max(ReceiveQueues.eagerLimit(settings), ReceiveQueues.maxSendSize(settings));
        if (problems.isEmpty() && longest > largest) {
            String message =
                    "No queue holds more than " + largest + " bytes, but openib keeps making fragments of up to "
                            + longest + ". The first that fits no queue is never sent, and the job hangs.";
            findings.add(placed(
                    Finding.error(RuleId.JOB_MAY_HANG, message)
                            .withConsequence(Consequence.HANGS_ON_TWO_NODES)
                            .withFix(new Fix.Settings(queues.limitsThatFit())),
                    settings));
        }
    }

    private long inForce(String parameter, long limit, long lastSize) {
        boolean lowered = settings.release().has(MemoryTrait.LOWERS_LIMITS_TO_QUEUE)
                && settings.winner(parameter).isEmpty();
        return lowered ? Math.min(limit, lastSize) : limit;
    }

    private void checkFreeList() {
        long most = settings.number(ReceiveQueues.FREE_LIST_MAX).orElse(-1);
        long needed = queues.queues().stream()
                .mapToLong(queue -> (long) queue.count() + queue.reserve())
                .max()
                .orElse(0);
        if (most > 0 && needed > most) {
            refuse(
                    "one queue needs " + needed + " buffers, and " + ReceiveQueues.FREE_LIST_MAX + " allows " + most,
                    "raise " + ReceiveQueues.FREE_LIST_MAX + " to " + needed + " or more, or leave it unset");
        }
    }

    private void checkQueue(ReceiveQueue queue) {
        String name = Spelling.quote(queue.text());
        for (String field : QueueReader.fieldsOf(queue.text())) {
            int read = QueueReader.atoi(field);
            if (!PLAIN_NUMBER.matcher(field).matches() && !field.equals(Integer.toString(read))) {
                doubt(
                        "Open MPI silently reads " + Spelling.quote(field) + " in " + name + " as " + read + ".",
                        "write plain decimal numbers, with no unit");
            }
        }
        if (queue instanceof ReceiveQueue.PerPeer own && own.count() - own.low() > own.window()) {
            int refill = own.count() - own.low();
            doubt(
                    name + " is refilled " + refill + " buffers at a time, more than its window of " + own.window()
                            + ". Open MPI warns that this is slow.",
                    "make the fourth number at least " + refill);
        }
    }

    private void checkOrder() {
        int largest = -1;
        for (ReceiveQueue queue : queues.queues()) {
            if (queue.size() < largest) {
                doubt(
                        Spelling.quote(queue.text()) + " follows a larger queue. A fragment takes the first queue that"
                                + " it fits, so these buffers are pinned for nothing.",
                        "list the queues from small to large");
            }
            largest = Math.max(largest, queue.size());
        }
    }

    private void refuse(String problem, String fix) {
        problems.add(problem);
        findings.add(refused(settings, problem, fix));
    }

    private void doubt(String message, String fix) {
        findings.add(
                placed(Finding.warning(RuleId.DOUBTFUL_RECEIVE_QUEUES, message).withAdvice(fix), settings));
    }

    private static Finding refused(Configuration settings, String problem, String fix) {
        String message = Character.toUpperCase(problem.charAt(0)) + problem.substring(1)
                + ". openib does not start, so the job falls back to another BTL or fails.";
        return placed(Finding.error(RuleId.INVALID_RECEIVE_QUEUES, message).withAdvice(fix), settings);
    }

    private static Finding placed(Finding finding, Configuration settings) {
        return ReceiveQueues.decidedBy(settings)
                .map(setting -> finding.withParameter(setting.name()).at(setting.place()))
                .orElse(finding);
    }
}
