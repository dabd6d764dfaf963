package org.btlsim.simulator.memory;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;

/** The environment variables that size the VIADEV design's buffers, with the defaults of the Ammasso 1100 manual. */
public enum ViadevVariable {
    VIADEV_NUM_RDMA_BUFFERS,
    VIADEV_RQ_DEPTH,
    VIADEV_SQ_DEPTH,
    VIADEV_MAX_RENDEZVOUS;

    private static final int[] RDMA_STEPS = {4, 8, 16, 128, 256, 512};
    private static final int[] RDMA_BUFFERS = {1024, 512, 256, 128, 64, 32, 24};
    private static final int DEEP_QUEUES_UP_TO = 64;

    /** Reads assignments of the form {@code NAME=VALUE}. As in a shell, the last of a name wins. */
    public static Map<ViadevVariable, Long> parse(List<String> assignments) {
        Map<ViadevVariable, Long> values = new EnumMap<>(ViadevVariable.class);
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 0) {
                throw new BadInputException(
                        Spelling.quote(assignment) + " gives no value", "write it like VIADEV_RQ_DEPTH=64");
            }
            ViadevVariable variable = named(assignment.substring(0, equals).strip());
            values.put(variable, variable.read(assignment.substring(equals + 1).strip()));
        }
        return values;
    }

    private static ViadevVariable named(String name) {
        List<String> names = Arrays.stream(values()).map(ViadevVariable::name).toList();
        if (!names.contains(name)) {
            throw new BadInputException(
                    Spelling.quote(name) + " is not a variable that sizes the buffers",
                    Spelling.didYouMean(name, names));
        }
        return valueOf(name);
    }

    private long read(String text) {
        if (!text.matches("\\d{1,18}")) {
            throw new BadInputException(
                    this + " cannot be " + Spelling.quote(text),
                    "give a whole number of " + (this == VIADEV_MAX_RENDEZVOUS ? "bytes" : "buffers")
                            + ", in up to 18 digits");
        }
        return Long.parseLong(text);
    }

    long defaultFor(long processes) {
        return switch (this) {
            case VIADEV_NUM_RDMA_BUFFERS ->
                RDMA_BUFFERS[
                        (int) Arrays.stream(RDMA_STEPS)
                                .filter(step -> processes > step)
                                .count()];
            case VIADEV_RQ_DEPTH -> processes <= DEEP_QUEUES_UP_TO ? 240 : 120;
            case VIADEV_SQ_DEPTH -> processes <= DEEP_QUEUES_UP_TO ? 256 : 128;
            case VIADEV_MAX_RENDEZVOUS -> Size.ofMiB(200).bytes();
        };
    }
}
