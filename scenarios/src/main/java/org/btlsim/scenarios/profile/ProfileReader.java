package org.btlsim.scenarios.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.scenarios.text.Examples;
import org.btlsim.scenarios.text.Inputs;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.application.Profile;
import org.btlsim.simulator.application.RankPair;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Reads the files that Open MPI's monitoring wrote for one job, one at a time. Every rank must be there, once. */
public final class ProfileReader {
    static final String HOW_TO_RECORD = "record one with mpirun " + String.join(" ", Profile.RECORDING_OPTIONS)
            + ", and if pml is set, add monitoring to its list";

    private static final String RANK_ENDING = "\\.\\d+\\.prof";

    /** Keeps every sum over the job within a {@link Size}. */
    private static final double MOST_BYTES = 1e18;

    private final NavigableMap<Integer, Place> ranks = new TreeMap<>();
    private final List<RankPair> pairs = new ArrayList<>();
    private int worldSize;
    private @Nullable Place worldPlace;
    private @Nullable Place cutShort;
    private boolean anyIsWhole;
    private double oneSided;

    private ProfileReader() {}

    /** Each name is a file, a folder of {@code .prof} files, or what {@code pml_monitoring_filename} was set to. */
    public static Profile read(List<String> names, Inputs inputs) {
        ProfileReader reader = new ProfileReader();
        for (String name : names) {
            for (String file : filesOf(name, inputs)) {
                RankDump.allIn(inputs.open(file)).forEach(reader::add);
            }
        }
        return reader.profile(Place.of(names.get(0) + (names.size() > 1 ? " and the other files" : "")));
    }

    private static List<String> filesOf(String name, Inputs inputs) {
        Path path = inputs.resolve(name);
        if (Files.isDirectory(path)) {
            List<String> files = listed(path, Path.of(name), "[^.].*\\.prof");
            if (files.isEmpty()) {
                throw new BadInputException(Place.of(name), "the folder has no .prof file", HOW_TO_RECORD);
            }
            return files;
        }
        if (Files.exists(path)) {
            return List.of(name);
        }
        Path folder = path.toAbsolutePath().getParent();
        List<String> files = folder != null && Files.isDirectory(folder)
                ? listed(folder, Path.of(name).resolveSibling(""), Pattern.quote("" + path.getFileName()) + RANK_ENDING)
                : List.of();
        if (files.isEmpty()) {
            files = matching(Examples.fileNames().stream(), Pattern.quote(name) + RANK_ENDING);
        }
        return files.isEmpty() ? List.of(name) : files;
    }

    /** Rank 2 comes before rank 10. */
    private static List<String> matching(Stream<String> files, String names) {
        return files.filter(Pattern.compile(names).asMatchPredicate())
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    private static List<String> listed(Path folder, Path asNamed, String names) {
        try (Stream<Path> entries = Files.list(folder)) {
            return matching(entries.map(entry -> String.valueOf(entry.getFileName())), names).stream()
                    .map(file -> asNamed.resolve(file).toString())
                    .toList();
        } catch (IOException e) {
            throw TextFile.unreadable(asNamed.toString(), e);
        }
    }

    private void add(RankDump dump) {
        if (dump.rank < 0) {
            throw new BadInputException(
                    dump.place, "no line says which rank this is", "keep the name that Open MPI gave the file");
        }
        Place earlier = ranks.put(dump.rank, dump.place);
        if (earlier != null) {
            throw new BadInputException(
                    dump.place,
                    "rank " + dump.rank + " is also in " + earlier,
                    "name the files of one job only, such as job.*.prof");
        }
        if (dump.worldSize > 0 && worldPlace == null) {
            worldSize = dump.worldSize;
            worldPlace = dump.place;
        } else if (dump.worldSize > 0 && dump.worldSize != worldSize) {
            throw new BadInputException(
                    dump.place,
                    "this is from a job of " + Numbers.count(dump.worldSize, "rank") + ", and " + worldPlace
                            + " from one of " + Numbers.grouped(worldSize),
                    "remove the files that an earlier job left");
        }
        anyIsWhole |= dump.reachesCollectives;
        cutShort = cutShort == null && !dump.reachesCollectives ? dump.place : cutShort;
        oneSided += dump.oneSidedBytes;
        pairs.addAll(dump.pairs());
    }

    private Profile profile(Place place) {
        // Files that all lack their last part were trimmed on purpose.
        if (cutShort != null && anyIsWhole) {
            throw new BadInputException(
                    cutShort, "the file is cut short: it ends before the line # COLLECTIVES", RankDump.COPY_AGAIN);
        }
        int lastPeer = pairs.stream().mapToInt(RankPair::to).max().orElse(0);
        int size = Math.max(worldSize, Math.max(ranks.lastKey(), lastPeer) + 1);
        if (ranks.size() < size) {
            throw missing(place, size);
        }
        if (oneSided + pairs.stream().mapToDouble(RankPair::bytes).sum() > MOST_BYTES) {
            throw new BadInputException(place, "the traffic is past the limit of an exabyte", "record a shorter run");
        }
        return new Profile(place, size, List.copyOf(pairs), Size.ofBytes(Math.round(oneSided)));
    }

    private BadInputException missing(Place place, int size) {
        List<String> first = IntStream.range(0, size)
                .filter(rank -> !ranks.containsKey(rank))
                .limit(5)
                .mapToObj(Integer::toString)
                .toList();
        int absent = size - ranks.size();
        String present = ranks.firstEntry().getValue().file();
        String expected = present.replaceFirst("\\.\\d+\\.prof$", "." + first.get(0) + ".prof");
        return new BadInputException(
                expected.equals(present) ? place : Place.of(expected),
                "the job had " + Numbers.count(size, "rank") + ", but "
                        + (absent == 1 ? "the file of rank " : "the files of ranks ")
                        + Listing.andMore(first, absent - first.size()) + (absent == 1 ? " is" : " are") + " missing",
                "each rank writes on its own host, so gather all files in one folder and name that");
    }
}
