package org.btlsim.scenarios.inventory;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.PastedText;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.application.Counters;
import org.btlsim.simulator.application.Counters.Reading;
import org.btlsim.simulator.application.Counters.Source;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a host has transmitted from the output of {@code ip -s link} (as text or JSON), {@code /proc/net/dev},
 * perfquery, and sysfs files shown with their paths. One file may hold the output of several.
 */
public final class CountersReader {
    private static final int MOST_LINES = 200_000;
    private static final String SAVE_AGAIN = "save the tool's whole output again";

    private static final Pattern IP_LINK = Pattern.compile("\\d++: ([^\\s@]+?)(?:@\\S+)?: <.*");
    private static final Pattern IP_TRANSMITTED = Pattern.compile("TX: ++bytes ++packets.*");
    private static final Pattern PROC_ROW = Pattern.compile("(\\S+): *+(\\d++(?: ++\\d++)*+)");
    private static final int PROC_COLUMNS = 16;
    private static final int PROC_SENT = 8;

    private static final Pattern SYSFS =
            Pattern.compile("(?:==> )?(?:\\S*/)?(?:(?<device>[^/\\s]++)/ports/(?<port>\\d++)"
                    + "/counters(?:_ext)?/port_xmit_data(?<wide>_64)?|(?<interface>[^/\\s]++)/statistics/tx_bytes)"
                    + "(?: <==|[ :=]++(?<count>\\S++)|:?)");

    private static final Pattern PERFQUERY =
            Pattern.compile("# Port (?:extended )?counters: (?:Lid |DR path )?(.+? port \\d++).*");
    private static final Pattern PERFQUERY_DATA = Pattern.compile("(?:PortXmitData|XmtData):\\.*+(.*)");
    private static final Pattern PORT_LABEL = Pattern.compile("[#= ]*+([A-Za-z]\\w*+)(?::| port )(\\d{1,3})[:= ]*+");
    private static final Pattern PERFQUERY_COMMAND = Pattern.compile(".*\\bperfquery\\b.* (?:-C|--Ca) ?(\\w++).*");

    private final List<TranscriptLine> lines = new ArrayList<>();
    private final Map<String, Reading> readings = new LinkedHashMap<>();

    /** The interface or port that the next counter belongs to. */
    private @Nullable String current;

    /** The port or device that a line above perfquery's output names. */
    private @Nullable String label;

    private boolean inProcTable;

    private CountersReader(TextFile file) {
        int number = 0;
        for (String raw : file.lines(MOST_LINES)) {
            Place place = file.place(++number);
            // ip -o writes a backslash for each line end.
            for (String part : raw.split("\\\\(?=\\s)", -1)) {
                String text = PastedText.plain(part);
                if (!text.isEmpty()) {
                    lines.add(new TranscriptLine(text, place));
                }
            }
        }
    }

    public static Counters read(TextFile file) {
        CountersReader reader = new CountersReader(file);
        for (int index = 0; index < reader.lines.size(); index++) {
            reader.readLine(index);
        }
        if (reader.readings.isEmpty()) {
            throw new BadInputException(
                    file.place(),
                    "there is no count of transmitted bytes with the name of its interface or port",
                    "save the output of ip -s link, cat /proc/net/dev, perfquery -x or grep -H ."
                            + " /sys/class/infiniband/*/ports/*/counters/port_xmit_data");
        }
        return new Counters(file.place(), List.copyOf(reader.readings.values()));
    }

    private void readLine(int index) {
        TranscriptLine line = lines.get(index);
        inProcTable = line.text().startsWith("face |")
                || (inProcTable && line.match(PROC_ROW).isPresent());
        line.match(PROC_ROW).ifPresent(row -> readProcRow(row, line));
        line.match(IP_LINK).ifPresent(link -> current = link.group(1));
        line.match(IP_TRANSMITTED).ifPresent(heading -> readIpRow(line, after(index)));
        line.match(SYSFS).ifPresent(path -> readSysfs(path, index));
        line.match(PORT_LABEL).ifPresent(port -> label = port.group(1) + ":" + port.group(2));
        line.match(PERFQUERY_COMMAND).ifPresent(command -> label = command.group(1));
        line.match(PERFQUERY).ifPresent(heading -> startPort(heading.group(1)));
        line.match(PERFQUERY_DATA).ifPresent(data -> add(Source.RDMA_PORT, data.group(1), null, line.place()));
        if (new IpJson().opens(line.text())) {
            readJson(lines.subList(index, lines.size()));
        }
    }

    private TranscriptLine after(int index) {
        if (index + 1 == lines.size()) {
            throw new BadInputException(lines.get(index).place(), "the file ends before the count", SAVE_AGAIN);
        }
        return lines.get(index + 1);
    }

    /** Without its heading, as grep leaves it, a row is known by its length. */
    private void readProcRow(Matcher row, TranscriptLine line) {
        List<String> columns = Words.of(row.group(2));
        if (columns.size() == PROC_COLUMNS) {
            current = row.group(1);
            add(Source.KERNEL, columns.get(PROC_SENT), columns.get(PROC_SENT + 1), line.place());
        } else if (inProcTable) {
            throw new BadInputException(
                    line.place(), "the row has " + columns.size() + " numbers, not " + PROC_COLUMNS, SAVE_AGAIN);
        }
    }

    private void readIpRow(TranscriptLine heading, TranscriptLine row) {
        List<String> columns = Words.of(row.text());
        if (columns.size() < Words.of(heading.text()).size() - 1) {
            throw new BadInputException(row.place(), "the row is cut short", SAVE_AGAIN);
        }
        add(Source.KERNEL, columns.get(0), columns.get(1), row.place());
    }

    private void readJson(List<TranscriptLine> rest) {
        boolean whole = FlatObject.readList(rest, link -> {
            String stats = link.has("stats64") ? "stats64" : "stats";
            String bytes = link.text(stats + ".tx.bytes");
            current = link.text("ifname");
            if (bytes != null) {
                add(Source.KERNEL, bytes, link.text(stats + ".tx.packets"), link.place());
            }
        });
        if (!whole) {
            throw new BadInputException(rest.get(0).place(), "the JSON is cut short or broken", SAVE_AGAIN);
        }
    }

    private void readSysfs(Matcher path, int index) {
        String count = path.group("count") == null ? after(index).text() : path.group("count");
        boolean isPort = path.group("device") != null;
        String name = isPort ? path.group("device") + ":" + path.group("port") : path.group("interface");
        // Older drivers keep a counter of 64 bits beside the one of 32, and list it later.
        if (path.group("wide") != null) {
            readings.remove(name);
        }
        current = name;
        add(
                isPort ? Source.RDMA_PORT : Source.KERNEL,
                count,
                null,
                lines.get(index).place());
    }

    private void startPort(String address) {
        String number = address.substring(address.lastIndexOf(' ') + 1);
        current = label == null ? Reading.UNNAMED + address : label.contains(":") ? label : label + ":" + number;
        label = null;
    }

    /** Takes one count for the current interface. Those that follow under it are of its virtual functions. */
    private void add(Source source, String sent, @Nullable String packets, Place place) {
        String name = current;
        current = null;
        if (name == null) {
            return;
        }
        Reading reading =
                new Reading(name, source, count(sent, place), packets == null ? null : count(packets, place), place);
        Reading earlier = readings.put(name, reading);
        if (earlier != null) {
            throw new BadInputException(
                    place,
                    name + " has a count on line " + earlier.place().line() + " too",
                    "keep one reading of one host in each file");
        }
    }

    private static BigInteger count(String text, Place place) {
        if (!text.matches("\\d{1,20}")) {
            throw new BadInputException(
                    place,
                    Spelling.quote(text) + " is not an exact count",
                    text.matches("[\\d.]++[kKMGTP]i?") ? "run ip without -h, which rounds" : SAVE_AGAIN);
        }
        return new BigInteger(text);
    }
}
