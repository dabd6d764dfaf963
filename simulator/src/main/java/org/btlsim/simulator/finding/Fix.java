package org.btlsim.simulator.finding;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.text.ShellWords;

/** What cures a finding, in a form that btlsim can try out or apply. */
public sealed interface Fix {
    /** As a report prints it. */
    String text();

    /** MCA parameters and environment variables on top of the job's own. */
    record Settings(Map<String, String> mca, Map<String, String> env) implements Fix {
        public Settings(Map<String, String> mca) {
            this(mca, Map.of());
        }

        public static Settings of(String name, String value) {
            return new Settings(Map.of(name, value));
        }

        /** Both kinds, as a trial takes them. */
        public Map<String, String> all() {
            Map<String, String> all = new LinkedHashMap<>(mca);
            all.putAll(env);
            return all;
        }

        public String launchOptions() {
            return (ShellWords.mcaOptions(mca) + ShellWords.assignments(" -x ", env)).strip();
        }

        @Override
        public String text() {
            return mca.isEmpty() ? "export" + ShellWords.assignments(" ", env) : launchOptions();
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
