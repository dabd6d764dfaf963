package org.btlsim.scenarios.audit.folder;

import java.util.List;
import java.util.Optional;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.simulator.audit.AuditInput;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.mca.setup.LoadedSoftware;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;

/** Those launches of a script that have loaded the same software, with the files that they get. */
record FolderJob(
        AuditFiles files,
        String script,
        LoadedSoftware software,
        @Override Optional<Release> release) implements AuditInput {

    @Override
    public List<Source> readAs(Release asked) {
        return files.readAs(asked).stream()
                .map(source -> source.withLaunches(source.launches().stream()
                        .filter(launch -> source.name().equals(script)
                                ? launch.software().equals(software)
                                : launch.place() == null)
                        .toList()))
                .toList();
    }

    @Override
    public Optional<Hardware> hardware(@Nullable Release asked) {
        return files.hardware(asked);
    }

    @Override
    public AuditInput edited(List<Replacement> replacements) {
        return new FolderJob(files.edited(replacements), script, software, release);
    }
}
