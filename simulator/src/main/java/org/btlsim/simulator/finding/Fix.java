package org.btlsim.simulator.finding;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.text.ShellWords;

/** What cures a finding, in a form that btlsim can try out or apply. */
public sealed interface Fix {
    /** As a report prints it. */
    String text();

    /** Settings on top of the job's own. */
    record Settings(Map<String, String> mca) implements Fix {
        public static Settings of(String name, String value) {
            return new Settings(Map.of(name, value));
        }

        @Override
        public String text() {
            return ShellWords.mcaOptions(mca);
        }
    }

    /**
     * A change to the faulty file.
     *
     * @param settings what it then sets, in place of the faulty setting
     * @param isOnlyCure false if the user may have meant something else, so that btlsim must not make the change
     * @param replacements the new text for each span; the audit fills them in when it has tried them
     */
    record Edit(Map<String, String> settings, boolean isOnlyCure, List<Replacement> replacements, String text)
            implements Fix {
        public Edit onlyCureIf(boolean isCertain) {
            return new Edit(settings, isCertain, replacements, text);
        }

        /** As a guess, or one of several cures, shown in other words. */
        public Edit suggestedAs(String words) {
            return new Edit(settings, false, replacements, words);
        }
    }

    /** New text for a span. */
    record Replacement(Span span, String text) {}

    /** Something that only a person can do or decide. */
    record Advice(String text) implements Fix {}
}
