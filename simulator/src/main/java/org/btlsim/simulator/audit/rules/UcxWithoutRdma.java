package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.UcxTransportList;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.text.Spelling;

/** Finds a job that is forced onto UCX, with a list for which pml ucx declines on any hardware. */
record UcxWithoutRdma(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        if (new Transports(job).bypass().filter(Pml.UCX::equals).isEmpty()
                || !job.release().has(StripingTrait.UCX_TESTS_HARDWARE)
                || job.winners().anyMatch(entry -> entry.name().endsWith("_ucx_tls"))) {
            return Stream.empty();
        }
        UcxConfiguration variables = new UcxConfiguration(job.setup().ucxVersion(), job.settings());
        boolean byTransports = lacksRdma(UcxTransportList.of(variables));
        if (!byTransports && !namesOnlyInterfaces(UcxDeviceList.of(variables))) {
            return Stream.empty();
        }
        Optional<Setting> list = variables.winner(byTransports ? UcxTransportList.VARIABLE : UcxDeviceList.VARIABLE);
        return job.winners(Namespace.UCX)
                .filter(entry -> list.equals(Optional.of(entry.setting())))
                .map(entry -> report(entry, job, byTransports));
    }

    private static boolean lacksRdma(UcxTransportList transports) {
        return transports.unknownNames().isEmpty()
                && !transports.list().names().isEmpty()
                && ComponentList.items(UcxTransportList.WANTED_BY_OPEN_MPI).stream()
                        .noneMatch(transports::allows);
    }

    /** A name such as ibp59s0 may be an adapter's too, so it does not count. */
    private static boolean namesOnlyInterfaces(UcxDeviceList devices) {
        List<String> names = devices.list().names();
        return !devices.list().negated()
                && !names.isEmpty()
                && names.stream().allMatch(name -> name.matches("(ib|eth|bond|em|en[ops])\\d[\\w.]*"));
    }

    /** NVIDIA's builds set pml_ucx_tls to any in their site file, so the fault is sure only if that file was read. */
    private Finding report(Entry entry, JobSettings job, boolean byTransports) {
        String message = Spelling.quote(entry.text())
                + (byTransports
                        ? " leaves UCX no RDMA transport"
                        : " leaves UCX only IP interfaces and no RDMA port such as mlx5_0:1")
                + ", so pml ucx declines in Open MPI " + job.release() + " and MPI_Init fails";
        boolean knowsSite =
                job.rivals().anyMatch(rival -> rival.namespace() == Namespace.MCA && rival.layer() == Layer.SITE_FILE);
        return (knowsSite
                        ? willNotStart(entry, message + ".")
                        : note(entry, message + ", unless the site's file sets pml_ucx_tls, as that of HPC-X does."))
                .withFix(Fix.Settings.of("pml_ucx_tls", "any"));
    }
}
