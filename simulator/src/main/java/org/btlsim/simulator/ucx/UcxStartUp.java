package org.btlsim.simulator.ucx;

import java.util.Optional;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.release.UcxVariable;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.text.Spelling;

/** What Open MPI finds when it starts UCX in one process, and chooses its PML by. */
public record UcxStartUp(UcxRank rank) {
    /** Why UCX does not start. Open MPI then takes another PML, if it may. */
    public Optional<Remark> refusal() {
        UcxConfiguration variables = rank.variables();
        for (Setting setting : variables.refused()) {
            if (stopsUcx(variables.variable(setting.name()).orElseThrow())) {
                return Optional.of(new Remark(
                        "UCX " + rank.version() + " refuses " + Spelling.quote(setting.text()) + " for "
                                + setting.name() + ", and does not start.",
                        setting));
            }
        }
        Optional<Setting> chunk = variables.winner(UcxOptions.CHUNK);
        if (chunk.isPresent() && rank.options().chunk() == 0) {
            return Optional.of(new Remark("UCX does not start with a " + UcxOptions.CHUNK + " of 0.", chunk.get()));
        }
        boolean anyLeft =
                rank.host().rails().stream().anyMatch(rail -> rank.deviceList().allows(rail.name()));
        return variables
                .winner(UcxDeviceList.VARIABLE)
                .filter(list -> !anyLeft)
                .map(list -> new Remark(
                        list.name() + "=" + list.text() + " leaves UCX " + rank.version() + " no device of "
                                + rank.host().name() + ".",
                        list));
    }

    /** A transport reads its variables only if it is opened. */
    private boolean stopsUcx(UcxVariable variable) {
        String name = variable.name();
        return variable.readBy() == UcxVariable.Library.UCP
                || (name.startsWith("UCX_TCP_") && rank.devices().stream().anyMatch(UcxDevice::isTcp))
                || (name.matches("UCX_(IB|RC|UD)_.*")
                        && !rank.devices().stream().allMatch(UcxDevice::isTcp))
                || (name.matches("UCX_(SM|MM|POSIX)_.*") && rank.transports().allows("posix"));
    }
}
