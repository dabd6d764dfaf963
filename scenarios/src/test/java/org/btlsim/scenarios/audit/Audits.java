package org.btlsim.scenarios.audit;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.release.Release;

/** Audits texts in memory. */
public final class Audits {
    private Audits() {}

    /** Takes each file's name and then its text. */
    public static Audit of(String release, String... namesAndTexts) {
        return of(AuditOptions.DEFAULT.withRelease(Release.parse(release)), namesAndTexts);
    }

    public static Audit of(AuditOptions options, String... namesAndTexts) {
        List<TextFile> files = new ArrayList<>();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            files.add(TextFile.of(namesAndTexts[i], namesAndTexts[i + 1]));
        }
        return Audit.of(new AuditFiles(files, List.of()), options);
    }

    /** The warnings and errors, each as "rule file:line". */
    public static List<String> faults(Audit audit) {
        return audit.findings().stream()
                .filter(Finding::isSerious)
                .map(finding -> finding.rule() + " " + finding.place().orElseThrow())
                .toList();
    }

    /** The final values, each as "name=value@line"; an unknown value is null. */
    public static List<String> values(Audit audit) {
        return audit.judgement().values().stream()
                .map(value -> value.name() + "=" + value.value() + "@"
                        + value.winner().place().line())
                .toList();
    }
}
