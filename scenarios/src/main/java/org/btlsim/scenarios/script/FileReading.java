package org.btlsim.scenarios.script;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Syntax;

/** What reading one file has noticed, and what it has cost: a few lines that double a variable could fill any memory. */
public final class FileReading {
    private static final long MOST_WORK = 30_000_000;
    private static final int DEEPEST = 100;

    private final Place file;
    private final List<String> lines;
    private final Set<Fact> facts = new LinkedHashSet<>();
    private long work;
    private int depth;

    public FileReading(TextFile file) {
        this.file = file.place();
        this.lines = file.lines();
    }

    /** The setting that a variable makes, whoever it belongs to. */
    public Entry variable(LocatedText name, LocatedText value, Layer layer, Syntax syntax) {
        return entry(
                Setting.ofVariable(name.toString(), value.toString(), layer, place(name.line())), name, value, syntax);
    }

    /** An MCA setting by its bare name. */
    public Entry parameter(LocatedText name, LocatedText value, Layer layer, Syntax syntax) {
        return entry(new Setting(name.toString(), value.toString(), layer, place(name.line())), name, value, syntax);
    }

    private Entry entry(Setting setting, LocatedText name, LocatedText value, Syntax syntax) {
        Span ofName = name.spanIn(file.file());
        Span ofValue = value.spanIn(file.file());
        Span whole = ofName == null || ofValue == null ? null : StatementSpans.whole(lines, syntax, ofName, ofValue);
        return new Entry(
                setting.at(new Setting.Spans(ofName, ofValue, whole)), syntax, Placement.PLAIN, value.isKnown());
    }

    /** Counts characters expanded, or the like. */
    void spend(long amount) {
        work += amount;
        if (work > MOST_WORK) {
            throw new BadInputException(
                    file,
                    "its variables, branches and calls expand past the limit of " + MOST_WORK + " characters",
                    "audit the launch lines and their exports alone");
        }
    }

    /** Does something one level deeper. */
    public <T> T nested(Supplier<T> action) {
        if (++depth > DEEPEST) {
            throw new BadInputException(
                    file,
                    "it nests deeper than the limit of " + DEEPEST + " levels",
                    "check that each block is closed");
        }
        T result = action.get();
        depth--;
        return result;
    }

    public Place place(int line) {
        return new Place(file.file(), line);
    }

    public void notice(Fact fact) {
        facts.add(fact);
    }

    public List<Fact> facts() {
        return List.copyOf(facts);
    }
}
