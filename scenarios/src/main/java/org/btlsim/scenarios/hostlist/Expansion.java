package org.btlsim.scenarios.hostlist;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.NameRanges;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** A parsed host list, counted without making a single name. */
final class Expansion extends AbstractList<String> implements RandomAccess {
    /** As in DNS. */
    static final int LONGEST_NAME = 255;

    private static final Pattern NUMBER = Pattern.compile("\\d{1," + NameRanges.MOST_DIGITS + "}");

    private final String list;
    private final NameRuns items = new NameRuns();

    Expansion(String list) {
        this.list = list;
        int start = 0;
        boolean inBracket = false;
        for (int i = 0; i < list.length(); i++) {
            char c = list.charAt(i);
            if (c == '[' || c == ']') {
                if (inBracket == (c == '[')) {
                    throw malformed("its brackets do not pair up");
                }
                inBracket = !inBracket;
            } else if (!inBracket && HostList.separates(c)) {
                addItem(list.substring(start, i));
                start = i + 1;
            } else if (!inBracket && Character.isISOControl(c)) {
                throw malformed("it holds a control character");
            }
        }
        if (inBracket) {
            throw malformed("a bracket is not closed");
        }
        addItem(list.substring(start));
        if (items.size() == 0) {
            throw malformed("it names nothing");
        }
    }

    private void addItem(String item) {
        if (item.isEmpty()) {
            return;
        }
        List<String> literals = new ArrayList<>(1);
        List<NameRuns> brackets = new ArrayList<>(0);
        long count = 1;
        int from = 0;
        for (int open = item.indexOf('['); open >= 0; open = item.indexOf('[', from)) {
            int close = item.indexOf(']', open);
            NameRuns bracket = bracket(item.substring(open + 1, close));
            literals.add(item.substring(from, open));
            brackets.add(bracket);
            count = Math.min(count * bracket.size(), HostList.LIMIT + 1L);
            from = close + 1;
            requireShort(brackets.size());
        }
        literals.add(item.substring(from));
        requireShort(name(literals, brackets, (int) count - 1).length());
        if (!items.add(count, brackets.isEmpty() ? index -> item : index -> name(literals, brackets, index))) {
            throw tooMany();
        }
    }

    /** The last bracket counts fastest. */
    private static String name(List<String> literals, List<NameRuns> brackets, int index) {
        StringBuilder name = new StringBuilder(literals.get(brackets.size()));
        int rest = index;
        for (int i = brackets.size() - 1; i >= 0; i--) {
            NameRuns bracket = brackets.get(i);
            name.insert(0, bracket.get(rest % bracket.size())).insert(0, literals.get(i));
            rest /= bracket.size();
        }
        return name.toString();
    }

    private NameRuns bracket(String ranges) {
        NameRuns numbers = new NameRuns();
        for (String range : ranges.split(",", -1)) {
            int dash = range.indexOf('-');
            String low = (dash < 0 ? range : range.substring(0, dash)).strip();
            long first = number(low);
            long last = dash < 0 ? first : number(range.substring(dash + 1).strip());
            if (last < first) {
                throw malformed("the range " + range + " counts down");
            }
            int width = low.length();
            if (!numbers.add(last - first + 1, index -> NameRanges.padded(first + index, width))) {
                throw tooMany();
            }
        }
        return numbers;
    }

    private long number(String digits) {
        if (!NUMBER.matcher(digits).matches()) {
            throw malformed(
                    Spelling.quote(digits) + " is not a number of at most " + NameRanges.MOST_DIGITS + " digits");
        }
        return Long.parseLong(digits);
    }

    private void requireShort(int length) {
        if (length > LONGEST_NAME) {
            throw malformed("a name is past the limit of " + LONGEST_NAME + " characters");
        }
    }

    private BadInputException malformed(String why) {
        return new BadInputException(
                Spelling.quote(list) + " is not a host list: " + why, "write it like node1 or node[01-32,40]");
    }

    private BadInputException tooMany() {
        return new BadInputException(
                Spelling.quote(list) + " is past the limit of " + Numbers.grouped(HostList.LIMIT) + " names",
                "shorten its ranges");
    }

    @Override
    public String get(int index) {
        return items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }
}
