package org.btlsim.reports.audit;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.audit.FolderAudit;
import org.btlsim.simulator.text.Numbers;

/** The audit of a folder for people: the verdict, a table by file and rule, the findings, and what was judged. */
final class FolderDocument {
    private FolderDocument() {}

    static Document.Builder of(FolderAudit audit) {
        Tally tally = new Tally(audit.findings());
        List<FolderAudit.Outcome> jobs = audit.outcomes();
        Document.Builder document = Document.titled("Audit").subtitle(Numbers.count(filesOf(jobs), "file"));
        if (jobs.isEmpty() && audit.findings().isEmpty()) {
            return document.verdict("Nothing was judged: no file that Git would keep has a launch or a setting.");
        }
        document.verdict(tally.faults("a job") + tally.asides(audit.suppressed()));
        if (jobs.stream().anyMatch(job -> job.release() != null && job.isReleaseAssumed())) {
            document.verdict("Where the files name no release, only what is wrong in every likely one counts."
                    + " --openmpi names one for all files.");
        }
        return document.table(tally.byFileAndRule()).findings(audit.findings()).table(releases(jobs));
    }

    private static long filesOf(List<FolderAudit.Outcome> jobs) {
        return jobs.stream().map(outcome -> outcome.job().file()).distinct().count();
    }

    private static Table releases(List<FolderAudit.Outcome> jobs) {
        Map<String, List<FolderAudit.Outcome>> byRelease = jobs.stream()
                .filter(job -> job.release() != null)
                .collect(Collectors.groupingBy(
                        job -> "Open MPI " + job.release() + (job.isReleaseAssumed() ? " (assumed)" : ""),
                        TreeMap::new,
                        Collectors.toList()));
        Table.Builder table = Table.builder().left("Judged for").right("Files").left("Such as");
        byRelease.forEach((release, judged) -> table.row(
                release, Long.toString(filesOf(judged)), judged.get(0).job().file()));
        return table.build();
    }
}
