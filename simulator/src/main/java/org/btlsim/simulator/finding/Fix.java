package org.btlsim.simulator.finding;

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

    /** New text for a stretch of the faulty file. */
    record Edit(Span span, String replacement, String text) implements Fix {}

    /** Something that only a person can do or decide. */
    record Advice(String text) implements Fix {}
}
