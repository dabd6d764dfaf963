package org.btlsim.scenarios.inventory;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.scenarios.importing.PrintedRate;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Lane;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * One port in the output of {@code iblinkinfo}.
 *
 * @param far null if nothing is connected
 */
record LinkRow(
        Side near,
        @Nullable Side far,
        @Nullable Link link,
        String state,
        @Nullable String couldBe,
        Place place) {
    /**
     * An end of a cable.
     *
     * @param guid null where the format leaves it out
     */
    record Side(@Nullable String guid, String description, int lid, int port) {
        /** What both rows of a cable print about this end. */
        String label() {
            return lid + "[" + port + "]" + description;
        }
    }

    static final String ARROW = "==>";

    private static final String GUID = "(?:0x(\\p{XDigit}{16}) ++)?";
    private static final String PORT = "(\\d{1,5}) ++(\\d{1,3})\\[[ \\d]*+]";
    private static final Pattern NEAR = Pattern.compile(GUID + "(?:\"(.{0,200})\" ++)?" + PORT + " *+");
    private static final Pattern FAR = Pattern.compile(" *+" + GUID + PORT + " ++\"(.*)\" *+\\((.*)\\)");
    private static final Pattern NOTHING_FAR = Pattern.compile("[ \\[\\]]*+\"(?:\" *+\\( *+\\)|Port not available\")");
    private static final Pattern STATE = Pattern.compile("(Active|Down|Initialize|Init|Armed) *+/");
    private static final Pattern RATE =
            Pattern.compile(" *+(\\d{1,2})X ++" + VerbsText.DECIMAL + " Gbps( \\(FDR10\\))?");
    private static final Pattern COULD_BE =
            Pattern.compile("Could be (\\d{1,2}X|FDR10|" + VerbsText.DECIMAL + " Gbps)");

    /** Reads a row; what it leaves out of its own end is in the heading above it. */
    static Optional<LinkRow> parse(TranscriptLine line, @Nullable String guid, String description) {
        String text = line.text();
        int open = text.indexOf("==(");
        int close = text.indexOf(ARROW);
        if (open < 0 || close < open + 3) {
            return Optional.empty();
        }
        String middle = text.substring(open + 3, close);
        String rest = text.substring(close + ARROW.length());
        Matcher near = NEAR.matcher(text.substring(0, open));
        Matcher state = STATE.matcher(middle);
        Matcher far = FAR.matcher(rest);
        boolean cabled = far.matches();
        if (!near.matches()
                || !state.find()
                || !(cabled || NOTHING_FAR.matcher(rest).matches())) {
            return Optional.empty();
        }
        Side own = sideOf(
                guid == null ? near.group(1) : guid,
                Objects.requireNonNullElse(near.group(2), description),
                near.group(3),
                near.group(4));
        return Optional.of(new LinkRow(
                own,
                cabled ? sideOf(far.group(1), far.group(4), far.group(2), far.group(3)) : null,
                linkOf(middle),
                requireNonNull(VerbsText.state(state.group(1))),
                cabled ? couldBeOf(far.group(5)) : null,
                line.place()));
    }

    private static Side sideOf(@Nullable String guid, String description, String lid, String port) {
        return new Side(
                guid == null ? null : VerbsText.nodeId(guid),
                description.strip(),
                Integer.parseInt(lid),
                Integer.parseInt(port));
    }

    /** The speed is that of one lane. */
    private static @Nullable Link linkOf(String middle) {
        Matcher rate = RATE.matcher(middle);
        if (!rate.lookingAt()) {
            return null;
        }
        Optional<Lane> lane =
                rate.group(3) == null ? PrintedRate.laneOf(Double.parseDouble(rate.group(2))) : Optional.of(Lane.FDR10);
        return VerbsText.link(rate.group(1), lane.map(Lane::name).orElse(null));
    }

    private static @Nullable String couldBeOf(String remark) {
        String better = COULD_BE.matcher(remark)
                .results()
                .map(found -> found.group(2) == null
                        ? found.group(1).replace('X', 'x')
                        : PrintedRate.laneOf(Double.parseDouble(found.group(2)))
                                .map(Lane::name)
                                .orElse(found.group(1)))
                .collect(Collectors.joining(" "));
        return better.isEmpty() ? null : better;
    }
}
