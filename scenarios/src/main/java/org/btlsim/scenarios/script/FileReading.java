package org.btlsim.scenarios.script;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.LoadedSoftware;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.text.Numbers;
import org.jspecify.annotations.Nullable;

/** What reading one file has noticed, and what it has cost: a few lines of calls or variables could take any time. */
public final class FileReading {
    /** Work is counted in characters expanded. A command that is followed counts as this many. */
    static final int COST_OF_COMMAND = 50;

    private static final long FREE_WORK = 20_000L * COST_OF_COMMAND;

    /** The allowance grows with the file, which keeps its time linear and lets no plain file run out. */
    private static final long WORK_PER_CHARACTER = 8L * COST_OF_COMMAND;

    private static final int DEEPEST = 100;

    private static final Pattern SHEBANG = Pattern.compile("#!.{0,40}\\b([a-z]*sh)\\b");

    private static final Pattern CAPITALS =
            Pattern.compile("(?!(?:TRUE|FALSE|YES|OFF|ENABLED|DISABLED|AUTO|NONE|ALL|MAX)$)[A-Z][A-Z_]{2,}+");

    private final TextFile file;
    private final List<String> lines;
    private final String shell;
    private final long mostWork;
    private final Set<Fact> facts = new LinkedHashSet<>();
    private final BitSet accounted = new BitSet();
    private long work;
    private int depth;

    public FileReading(TextFile file) {
        this.file = file;
        this.lines = file.lines();
        Matcher shebang = SHEBANG.matcher(line(1));
        this.shell = shebang.lookingAt() ? shebang.group(1) : "";
        this.mostWork = FREE_WORK + WORK_PER_CHARACTER * file.raw().length();
    }

    public TextFile file() {
        return file;
    }

    public List<String> lines() {
        return lines;
    }

    /** The one that the first line names, such as {@code bash}; else empty. */
    String shell() {
        return shell;
    }

    /** The setting that a variable makes, whoever it belongs to. */
    public Entry variable(LocatedText name, LocatedText value, Layer layer, Syntax syntax) {
        LocatedText inside = name.from(
                name.length() - Namespace.insideContainer(name.toString()).length());
        Setting setting = Setting.ofVariable(inside.toString(), value.toString(), layer, place(name.line()));
        return entry(setting, inside, value, syntax);
    }

    /** A setting by its bare name. */
    public Entry parameter(Namespace owner, LocatedText name, LocatedText value, Layer layer, Syntax syntax) {
        Setting setting =
                new Setting(owner, name.toString(), value.toString(), layer, place(name.line()), Setting.Spans.NONE);
        return entry(setting, name, value, syntax);
    }

    private Entry entry(Setting setting, LocatedText name, LocatedText value, Syntax syntax) {
        Span ofName = span(name);
        Span ofValue = span(value);
        Span whole = ofName == null || ofValue == null ? null : StatementSpans.whole(lines, syntax, ofName, ofValue);
        return new Entry(
                setting.at(new Setting.Spans(ofName, ofValue, whole)),
                syntax,
                Placement.PLAIN,
                value.isKnown() && !isStandIn(setting, syntax));
    }

    /** Such as BTLS, which sed replaces before the script runs. A real word in the wrong case is a fault. */
    private static boolean isStandIn(Setting setting, Syntax syntax) {
        String word = setting.text().toLowerCase(Locale.ROOT);
        return syntax != Syntax.FILE_LINE
                && CAPITALS.matcher(setting.text()).matches()
                && McaNames.isPointToPoint(setting.name())
                && Release.all().stream()
                        .noneMatch(release -> release.btl(word).isPresent()
                                || Pml.of(release).stream()
                                        .anyMatch(pml -> pml.component().equals(word)));
    }

    @Nullable
    Span span(LocatedText text) {
        return text.spanIn(file.name());
    }

    /** Counts characters expanded, or the like. */
    void spend(long amount) {
        work += amount;
        if (work > mostWork) {
            throw new BadInputException(
                    file.place(),
                    "its calls, branches and variables expand past the limit of "
                            + Numbers.count(mostWork / COST_OF_COMMAND, "command") + " for a file of this length",
                    "audit the launch lines and their exports alone");
        }
    }

    /** Does something one level deeper. */
    public <T> T nested(Supplier<T> action) {
        if (++depth > DEEPEST) {
            throw new BadInputException(
                    file.place(),
                    "it nests deeper than the limit of " + DEEPEST + " levels",
                    "check that each block is closed");
        }
        T result = action.get();
        depth--;
        return result;
    }

    public Place place(int line) {
        return file.place(line);
    }

    /** The text of a line, counted from 1; empty if there is none. */
    String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    public void notice(Fact fact) {
        facts.add(fact);
    }

    /** Something on a line can only be known by a run. */
    public void unresolved(int line, String what) {
        notice(new Fact.Unresolved(place(line), what));
    }

    /** As {@link #unresolved}, where that explains why a setting on the line was not read. */
    void excuse(int line, String what) {
        unresolved(line, what);
        account(line);
    }

    public void broken(int line, Fact.Fault fault, Fact.Outcome outcome) {
        notice(Fact.BrokenLine.of(place(line), fault, outcome));
    }

    /** The file fetches that release, or is part of it. */
    public void builds(Release release) {
        notice(new Fact.Loaded(LoadedSoftware.NONE.naming(Optional.of(release))));
    }

    /** Whatever looks like a setting on these lines is understood, even if it sets nothing. */
    public void account(int firstLine, int lastLine) {
        accounted.set(firstLine, Math.max(firstLine, lastLine) + 1);
    }

    public void account(int line) {
        account(line, line);
    }

    public boolean isAccounted(int line) {
        return accounted.get(line);
    }

    public List<Fact> facts() {
        return List.copyOf(facts);
    }
}
