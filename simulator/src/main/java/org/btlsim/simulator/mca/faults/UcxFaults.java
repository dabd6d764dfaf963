package org.btlsim.simulator.mca.faults;

import java.util.Optional;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.UcxVersion;

/** Judges settings of UCX one at a time, as one version reads them. */
public final class UcxFaults {
    private final UcxVersion version;
    private final ComponentList pml;
    private final UcxNameFaults names;

    /** @param pml Open MPI's list, which decides what happens when UCX does not start */
    public UcxFaults(UcxVersion version, ComponentList pml) {
        this.version = version;
        this.pml = pml;
        this.names = new UcxNameFaults(version);
    }

    /** A new value is offered only if nothing is wrong with it in turn. */
    public Optional<UcxFault> of(Setting setting) {
        return untried(setting).map(fault -> {
            UcxFault.Repair repair = fault.repair();
            boolean fails = repair != null
                    && repair.name().equals(setting.name())
                    && untried(setting.withText(repair.text())).isPresent();
            return fails ? new UcxFault(fault.finding(), null) : fault;
        });
    }

    private Optional<UcxFault> untried(Setting setting) {
        return version.variable(setting.name())
                .filter(variable -> !variable.isDeprecated())
                .map(variable -> new UcxValueFaults(setting, variable, version, pml).first())
                .orElseGet(() -> names.of(setting));
    }
}
