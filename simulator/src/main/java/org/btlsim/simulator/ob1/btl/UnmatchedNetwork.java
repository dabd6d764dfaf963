package org.btlsim.simulator.ob1.btl;

import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Address;

/** An entry of an interface list that Open MPI drops, because none of the host's interfaces lies in it. */
public record UnmatchedNetwork(Setting list, Address network, boolean emptiesIncludeList) {}
