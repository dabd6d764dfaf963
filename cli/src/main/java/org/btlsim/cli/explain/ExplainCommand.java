package org.btlsim.cli.explain;

import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.shell.VersionOptions;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.explain.ExplainReport;
import org.btlsim.simulator.explain.Topic;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code btlsim explain}. */
@Command(
        name = "explain",
        description = "Explain a rule, a parameter, one of UCX's variables or a release's BTLs.",
        footer = {
            "%nExamples:",
            "  btlsim explain btls --openmpi r23712",
            "  btlsim explain unit-mismatch",
            "  btlsim explain btl_tcp_latency",
            "  btlsim explain UCX_MAX_RNDV_RAILS --ucx 1.15"
        })
public final class ExplainCommand implements Runnable {
    @Parameters(
            arity = "0..1",
            paramLabel = "TOPIC",
            description = "btls, a rule, an MCA parameter or a UCX variable. Default: list the topics.")
    private @Nullable String topic;

    @Mixin
    private VersionOptions versions;

    @Mixin
    private final OutputOptions output;

    ExplainCommand(Terminal terminal) {
        output = OutputOptions.of(terminal, Format.JSON, Format.CSV, Format.HTML);
    }

    @Override
    public void run() {
        Release release = versions.release().orElse(null);
        UcxVersion ucx = versions.ucx().orElse(null);
        output.write(ExplainReport.of(topic == null ? Topic.index() : Topic.named(topic, release, ucx)));
    }
}
