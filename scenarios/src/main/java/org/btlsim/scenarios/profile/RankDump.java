package org.btlsim.scenarios.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.PastedText;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.application.RankPair;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/**
 * What one rank printed ({@code mca_common_monitoring_output}). An E line has the application's own messages to a peer
 * and an I line those of collectives; the first of the two has the histogram of both. S and R lines are one-sided
 * traffic. The rest counts the collectives again, as the application called them.
 */
final class RankDump {
    static final String COPY_AGAIN = "copy the file again, or record the job again and let it reach MPI_Finalize";

    private static final String START = "# POINT TO POINT";
    private static final int BUCKETS = 66;

    private static final Pattern TRAFFIC = Pattern.compile(
            "([EISRC]|O2A|A2O|A2A)\\s++(-?\\d{1,7})\\s++(?:(\\d{1,7})\\s++)?(\\d{1,18}) bytes\\s++(\\d{1,18}) msgs sent\\s*+");
    private static final Pattern WORLD = Pattern.compile("D\\s++MPI_COMM_WORLD\\s++procs: 0");
    private static final Pattern RANK_IN_NAME = Pattern.compile("\\.(\\d{1,7})\\.prof$");

    /** The E and I lines for one peer. */
    private static final class Peer {
        final Place place;
        final long[] histogram;
        long bytes;
        long messages;

        Peer(Place place, long[] histogram) {
            this.place = place;
            this.histogram = histogram;
        }
    }

    private final Map<Integer, Peer> peers = new LinkedHashMap<>();

    final Place place;
    /** Negative if no line and no file name gives it. */
    int rank = -1;
    /** The size of MPI_COMM_WORLD; 0 if it is not listed. */
    int worldSize;
    /** Whether it goes on past the lines that matter. */
    boolean reachesCollectives;

    double oneSidedBytes;

    private RankDump(Place place) {
        this.place = place;
    }

    /** One for a file as Open MPI writes it, and more if files were joined. */
    static List<RankDump> allIn(TextFile file) {
        List<RankDump> dumps = new ArrayList<>();
        int number = 0;
        String last = "";
        for (String raw : file.lines()) {
            Place place = file.place(++number);
            String line = isPlain(raw) ? raw.stripTrailing() : PastedText.plain(raw);
            if (line.equals(START)) {
                dumps.add(new RankDump(dumps.isEmpty() ? file.place() : place));
            } else if (!dumps.isEmpty() && !line.isEmpty()) {
                dumps.get(dumps.size() - 1).read(line, place);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                throw notAProfile(line, place);
            }
            last = line.isEmpty() ? last : line;
        }
        if (dumps.isEmpty()) {
            throw notAProfile(last, file.place());
        }
        if (last.startsWith("D") && !file.raw().endsWith("\n")) {
            throw new BadInputException(file.place(number), "the line is cut short", COPY_AGAIN);
        }
        Matcher named = RANK_IN_NAME.matcher(file.name());
        if (dumps.size() == 1 && dumps.get(0).rank < 0 && named.find()) {
            dumps.get(0).rank = Integer.parseInt(named.group(1));
        }
        return dumps;
    }

    /** Undoing what pasting does costs too much for the millions of lines that need none of it. */
    private static boolean isPlain(String line) {
        return line.indexOf('\t') > 0 && Character.isLetter(line.charAt(0));
    }

    private static BadInputException notAProfile(String line, Place place) {
        return TRAFFIC.matcher(line).matches()
                ? new BadInputException(
                        place,
                        "this profile has no sizes of messages, like those of Open MPI 3.0",
                        "record it with Open MPI 3.1 or later")
                : new BadInputException(
                        place,
                        "this is not a file from Open MPI's monitoring, which starts with " + START,
                        ProfileReader.HOW_TO_RECORD);
    }

    private void read(String line, Place at) {
        if (line.startsWith("#")) {
            reachesCollectives |= line.equals("# COLLECTIVES");
            return;
        }
        if (line.startsWith("D") && line.contains("procs:")) {
            if (WORLD.matcher(line).lookingAt()) {
                worldSize = 1 + (int) line.chars().filter(c -> c == ',').count();
            }
            return;
        }
        Matcher traffic = TRAFFIC.matcher(line);
        if (!traffic.lookingAt() || (traffic.group(1).length() == 1) == (traffic.group(3) == null)) {
            throw new BadInputException(
                    at, "the line " + Spelling.quote(line) + " is cut short, or is not from Open MPI", COPY_AGAIN);
        }
        takeRank(Integer.parseInt(traffic.group(2)), at);
        long bytes = Long.parseLong(traffic.group(4));
        switch (traffic.group(1)) {
            case "E", "I" -> {
                Peer peer = peer(Integer.parseInt(traffic.group(3)), line.substring(traffic.end()), at);
                peer.bytes += bytes;
                peer.messages += Long.parseLong(traffic.group(5));
            }
            case "S", "R" -> oneSidedBytes += (double) bytes;
            default -> {}
        }
    }

    /** A communicator that was freed early has no rank. */
    private void takeRank(int named, Place at) {
        if (rank >= 0 && named >= 0 && named != rank) {
            throw new BadInputException(
                    at,
                    "a line of rank " + named + " stands among those of rank " + rank,
                    "let each rank write its own file, with pml_monitoring_enable_output 3");
        }
        rank = Math.max(rank, named);
    }

    private Peer peer(int number, String histogram, Place at) {
        Peer known = peers.get(number);
        if (known == null) {
            known = new Peer(at, counts(histogram, at));
            peers.put(number, known);
        } else if (!histogram.isEmpty()) {
            throw new BadInputException(
                    at, "there is a second histogram for rank " + number, "use the file as Open MPI wrote it");
        }
        return known;
    }

    private static long[] counts(String histogram, Place at) {
        String[] fields = histogram.isEmpty() ? new String[0] : histogram.split(",", 0);
        if (fields.length != BUCKETS) {
            throw new BadInputException(
                    at,
                    "the line is " + (fields.length < BUCKETS ? "cut short" : "too long") + ": its histogram has "
                            + Numbers.count(fields.length, "number") + ", not " + BUCKETS,
                    COPY_AGAIN);
        }
        long[] counts = new long[BUCKETS];
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            counts[bucket] = count(fields[bucket].strip(), at);
        }
        return counts;
    }

    private static long count(String field, Place at) {
        boolean isCount = !field.isEmpty() && field.length() <= 12;
        for (int i = 0; isCount && i < field.length(); i++) {
            isCount = field.charAt(i) >= '0' && field.charAt(i) <= '9';
        }
        if (!isCount) {
            throw new BadInputException(
                    at, Spelling.quote(field) + " in the histogram is not a count of messages", COPY_AGAIN);
        }
        return Long.parseLong(field);
    }

    /** Needs a known rank. */
    List<RankPair> pairs() {
        List<RankPair> pairs = new ArrayList<>();
        peers.forEach((number, peer) -> {
            long counted = Arrays.stream(peer.histogram).sum();
            if (counted != peer.messages) {
                throw new BadInputException(
                        peer.place,
                        "the histogram has " + Numbers.count(counted, "message") + ", but the lines for rank " + number
                                + " have " + Numbers.grouped(peer.messages) + ", so a line may be lost",
                        COPY_AGAIN);
            }
            pairs.add(peer.place.read(() -> new RankPair(rank, number, peer.bytes, peer.histogram)));
        });
        return pairs;
    }
}
