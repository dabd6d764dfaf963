package org.btlsim.cli.simulate;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.cli.shell.ProfileOptions;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which messages to send, and between which hosts. */
public final class QueryOptions {
    @Option(
            names = "--sizes",
            paramLabel = "SIZE,...",
            description = "Message sizes, such as 1,64KiB,16MiB. Default: a sweep from 1 B to 64 MiB.")
    private List<String> sizes = new ArrayList<>();

    @Option(
            names = "--sequence",
            description = "Send the sizes in order in one job. Default: each is a job's first message.")
    private boolean sequence;

    @Option(names = "--datatype", paramLabel = "LAYOUT", description = "contiguous (the default) or strided.")
    private Datatype datatype = Datatype.CONTIGUOUS;

    @Option(names = "--from", paramLabel = "HOST", description = "The sender. Default: the first host.")
    private @Nullable String from;

    @Option(
            names = "--to",
            paramLabel = "HOST",
            description = "The receiver; the sender's own name means two ranks on it. Default: the second host.")
    private @Nullable String to;

    /** With the profile, if one is given. */
    public Query query(ProfileOptions job) {
        Query sweep = Query.sweep().withDatatype(datatype).between(from, to);
        Query query = Place.of("--sizes").read(() -> (sequence ? sweep.inSequence() : sweep).withSizes(parsedSizes()));
        return job.profile().map(query::withProfile).orElse(query);
    }

    private List<Size> parsedSizes() {
        List<Size> parsed = new ArrayList<>();
        for (String list : sizes) {
            for (String size : list.split(",", -1)) {
                if (size.startsWith("0") && size.matches("0\\d\\d.*")) {
                    throw new BadInputException(
                            "the comma before " + Spelling.quote(size) + " seems to mark thousands",
                            "write each size without one, as commas part the sizes");
                }
                parsed.add(Size.parse(size));
            }
        }
        return parsed;
    }
}
